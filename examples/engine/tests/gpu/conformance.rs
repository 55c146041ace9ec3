//! The conformance kit, on a render target.

use std::path::Path;

use hopper::GpuCanvas;
use macroquad::prelude::*;
use multiplane_conformance::Kit;

pub fn run(canvas: &mut GpuCanvas, folder: &Path) -> bool {
    let report = Kit::new().run(|picture, frame| {
        let (width, height) = (picture.width(), picture.height());
        let target = render_target(width, height);
        let size = target.texture.size();
        target
            .texture
            .update_from_bytes(width, height, picture.bytes());
        set_camera(&Camera2D {
            target: size / 2.0,
            zoom: 2.0 / size,
            render_target: Some(target.clone()),
            ..Default::default()
        });
        frame.draw(canvas);
        canvas.end_frame();
        // Changing the camera runs what macroquad has queued.
        set_default_camera();
        let drawn = target.texture.get_texture_data();
        picture.bytes_mut().copy_from_slice(&drawn.bytes);
    });
    println!("{report}\n");
    report.save_pictures(folder).unwrap();
    report.passed()
}
