//! Draws each slot as an item of the 2D transparent phase, where it sorts among sprites by z.

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::core_2d::{CORE_2D_DEPTH_FORMAT, Transparent2d};
use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::query::ROQueryItem;
use bevy::ecs::system::SystemParamItem;
use bevy::ecs::system::lifetimeless::{Read, SRes};
use bevy::math::FloatOrd;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_phase::{
    AddRenderCommand, DrawFunctions, PhaseItemExtraIndex, RenderCommand, RenderCommandResult,
    TrackedRenderPass, ViewSortedRenderPhases,
};
use bevy::render::render_resource::{CachedRenderPipelineId, CompareFunction};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::sync_world::RenderEntity;
use bevy::render::view::ExtractedView;
use bevy::render::{Extract, GpuResourceAppExt, Render, RenderApp, RenderSystems};
use multiplane::{Error, Parallax, Slot, View};
use multiplane_wgpu::v29::{Target, WgpuRenderer};

use crate::BackdropShot;
use crate::faults::Faults;
use crate::lens::BackdropCamera;
use crate::scene::Scene;
use crate::steering::share;

pub(crate) fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app
        .init_resource::<ExtractedBackdrops>()
        .init_resource::<PartEntities>()
        .init_gpu_resource::<Renderers>()
        .add_render_command::<Transparent2d, DrawPart>()
        .add_systems(ExtractSchedule, extract_backdrops)
        .add_systems(
            Render,
            (
                queue_backdrops.in_set(RenderSystems::Queue),
                prepare_backdrops.in_set(RenderSystems::PrepareResources),
            ),
        );
}

/// By the camera's entity in the render world.
#[derive(Resource, Default)]
struct ExtractedBackdrops(EntityHashMap<ExtractedBackdrop>);

struct ExtractedBackdrop {
    scene: Scene,
    view: View,
    /// Each slot with its z, from back to front. A slot's place here is its part's number.
    parts: [(Slot, f32); 4],
}

fn extract_backdrops(
    cameras: Extract<
        Query<(
            RenderEntity,
            BackdropCamera,
            &GlobalTransform,
            &BackdropShot,
        )>,
    >,
    time: Extract<Res<Time>>,
    mut backdrops: ResMut<ExtractedBackdrops>,
) {
    backdrops.0.clear();
    for (entity, camera, transform, shot) in &cameras {
        // The camera may have moved since its shot, and the backdrop must not lag behind the sprites.
        let lens = camera.lens(transform, &time, None).ok().flatten();
        let backdrop = ExtractedBackdrop {
            scene: shot.scene.clone(),
            view: lens.unwrap_or(shot.lens).view,
            parts: camera.backdrop.z.back_to_front(),
        };
        backdrops.0.insert(entity, backdrop);
    }
}

/// A phase holds one item for each entity, so each part needs an entity.
#[derive(Resource)]
struct PartEntities([Entity; 4]);

impl FromWorld for PartEntities {
    fn from_world(world: &mut World) -> Self {
        Self([(); 4].map(|()| world.spawn_empty().id()))
    }
}

fn queue_backdrops(
    views: Query<&ExtractedView>,
    backdrops: Res<ExtractedBackdrops>,
    entities: Res<PartEntities>,
    draw_functions: Res<DrawFunctions<Transparent2d>>,
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
) {
    let draw_function = draw_functions.read().id::<DrawPart>();
    for (&camera, backdrop) in &backdrops.0 {
        let view = views.get(camera).ok();
        let Some(phase) = view.and_then(|view| phases.get_mut(&view.retained_view_entity)) else {
            continue;
        };
        for (part, &(_, z)) in backdrop.parts.iter().enumerate() {
            phase.add_transient(Transparent2d {
                sort_key: FloatOrd(z),
                entity: (entities.0[part], Entity::PLACEHOLDER.into()),
                pipeline: CachedRenderPipelineId::INVALID,
                draw_function,
                batch_range: 0..1,
                extracted_index: part,
                extra_index: PhaseItemExtraIndex::None,
                indexed: false,
            });
        }
    }
}

/// By the camera's entity in the render world.
#[derive(Resource, Default)]
struct Renderers(EntityHashMap<CameraRenderer>);

struct CameraRenderer {
    target: Target,
    renderer: WgpuRenderer,
    system: Parallax<'static>,
}

impl CameraRenderer {
    fn prepare(&mut self, backdrop: &ExtractedBackdrop) -> Result<(), Error> {
        let ExtractedBackdrop { scene, view, parts } = backdrop;
        scene.load_biomes(&mut self.system)?;
        scene.load_palette(&mut self.system)?;
        scene.with_shot(&self.system, view, |shot| {
            self.renderer.prepare_parts(|frame| {
                let add = |(slot, _)| frame.add(view, |canvas| shot.draw_slot(canvas, slot));
                let outcomes = parts.map(add);
                frame.preload(&shot);
                outcomes.into_iter().collect()
            })
        })
    }
}

fn target(camera: &ExtractedCamera, view: &ExtractedView, msaa: Msaa) -> Result<Target, Error> {
    let space = camera.compositing_space.unwrap_or(CompositingSpace::Linear);
    if space == CompositingSpace::Oklab {
        return Err(Error::invalid("the compositing space", "be linear or sRGB"));
    }
    Ok(Target::new(view.target_format)
        .with_linear_light(space == CompositingSpace::Linear)
        .with_sample_count(msaa.samples())
        .with_depth(CORE_2D_DEPTH_FORMAT)
        .with_depth_test(CompareFunction::GreaterEqual))
}

fn prepare_backdrops(
    cameras: Query<(Entity, &ExtractedCamera, &ExtractedView, &Msaa)>,
    backdrops: Res<ExtractedBackdrops>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
    mut renderers: ResMut<Renderers>,
    mut faults: Local<Faults>,
) {
    faults.start_frame();
    let renderers = &mut renderers.0;
    renderers.retain(|camera, _| backdrops.0.contains_key(camera));
    for (entity, camera, view, &msaa) in &cameras {
        let Some(backdrop) = backdrops.0.get(&entity) else {
            continue;
        };
        let main_entity = view.retained_view_entity.main_entity.id();
        let target = faults.check(main_entity, target(camera, view, msaa));
        if renderers.get(&entity).map(|it| it.target) != target {
            renderers.remove(&entity);
            renderers.extend(target.and_then(|target| {
                let renderer = WgpuRenderer::new(device.wgpu_device(), &queue, target);
                let renderer = CameraRenderer {
                    target,
                    renderer: faults.check(main_entity, renderer)?,
                    system: Parallax::empty(),
                };
                Some((entity, renderer))
            }));
        }
        if let Some(renderer) = renderers.get_mut(&entity) {
            faults.check(main_entity, renderer.prepare(backdrop));
        }
    }
}

struct DrawPart;

impl RenderCommand<Transparent2d> for DrawPart {
    type Param = SRes<Renderers>;
    type ViewQuery = (Entity, Read<ExtractedCamera>, Read<ExtractedView>);
    type ItemQuery = ();

    fn render<'w>(
        item: &Transparent2d,
        (entity, camera, view): ROQueryItem<'w, '_, Self::ViewQuery>,
        _: Option<()>,
        renderers: SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let Some(CameraRenderer { renderer, .. }) = renderers.0.get(&entity) else {
            return RenderCommandResult::Skip;
        };
        // Opaque meshes are drawn already, and only the depth test keeps a slot behind them. A viewport
        // whose range of depths is one value puts all that is drawn at that depth.
        let [x, y, width, height] = view.viewport.as_vec4().to_array();
        let depths = (camera.viewport.as_ref()).map_or(0.0..1.0, |it| it.depth.clone());
        let depth = depths
            .start
            .lerp(depths.end, depth_at(view, item.sort_key.0));
        pass.set_viewport(x, y, width, height, depth, depth);
        renderer.render_part(pass.wgpu_pass(), item.extracted_index);
        pass.set_viewport(x, y, width, height, depths.start, depths.end);
        RenderCommandResult::Success
    }
}

/// The depth of what has this z, from 0 to 1.
fn depth_at(view: &ExtractedView, z: f32) -> f32 {
    let pose = view.world_from_view.affine();
    let from_camera = (z - pose.translation.z) / pose.z_axis.z;
    let depth = view.clip_from_view.project_point3(Vec3::Z * from_camera).z;
    share(depth) as f32
}
