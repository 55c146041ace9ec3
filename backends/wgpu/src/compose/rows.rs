//! What gradients, waves and reflections do to each row. The core works it out, and the shader looks it up.

use std::ops::Range;

use multiplane::{Effects, Error, Feature, Rect};

use crate::arrays::Words;
use crate::gpu::{Gpu, Texture};

/// Where one blit's rows are.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Table {
    /// Of the upright picture.
    pub(super) rows: Range<i32>,
    pub(super) colors: Option<i32>,
    /// Sideways, in 1/256ths of a pixel.
    pub(super) offsets: Option<i32>,
}

#[derive(Debug)]
pub(super) struct Rows {
    words: Words,
    /// What made each table of this frame and, after those, of the last. Most need no second look.
    made: Vec<(Effects, Table)>,
    count: usize,
}

impl Rows {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            words: Words::new(gpu),
            made: Vec::with_capacity(64),
            count: 0,
        }
    }

    /// Adds the rows that a blit over `target` reads.
    pub(super) fn add(&mut self, effects: &Effects, target: Rect) -> Result<Table, Error> {
        let upright = (effects.rotation()).map_or(target, |rotation| rotation.source(target));
        let (start, height) = (self.words.len(), upright.height() as usize);
        let has_colors = effects.uses(Feature::Gradient) || effects.uses(Feature::Reflection);
        let has_offsets = effects.uses(Feature::Wave);
        let [colors, offsets] = [has_colors, has_offsets].map(|has| usize::from(has) * height);
        let end = start + colors + offsets;
        let most = Words::MOST as f64;
        Error::check("the rows of effects in a frame", end as f64, 0.0..=most)?;
        let table = Table {
            rows: upright.top..upright.bottom,
            colors: has_colors.then_some(start as i32),
            offsets: has_offsets.then_some((start + colors) as i32),
        };

        let made = (*effects, table.clone());
        if self.made.get(self.count) == Some(&made) {
            self.words.keep(end - start);
        } else {
            let (colors, offsets) = self.words.extend(end - start).split_at_mut(colors);
            for (word, y) in colors.iter_mut().zip(upright.top..) {
                *word = u32::from_le_bytes(effects.color(y).to_array());
            }
            for (word, y) in offsets.iter_mut().zip(upright.top..) {
                *word = effects.offset(y)[0].to_bits().cast_unsigned();
            }
            match self.made.get_mut(self.count) {
                Some(old) => *old = made,
                None => self.made.push(made),
            }
        }
        self.count += 1;
        Ok(table)
    }

    pub(super) fn upload(&mut self, gpu: &mut Gpu) {
        self.words.upload(gpu);
        self.made.truncate(std::mem::take(&mut self.count));
    }

    pub(super) const fn texture(&self) -> &Texture {
        &self.words.texture
    }
}
