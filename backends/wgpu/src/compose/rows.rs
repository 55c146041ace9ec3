//! What gradients, waves and reflections do to each row. The core works it out, and the shader looks it up.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use multiplane::{Buffer, Effects, Error, Feature};

use crate::arrays::WordTexture;
use crate::gpu::Gpu;

/// Where one blit's rows are.
#[derive(Clone, Debug)]
pub(super) struct Table {
    /// Of the upright picture.
    pub(super) rows: Range<i32>,
    pub(super) colors: Option<i32>,
    pub(super) offsets: Option<i32>,
}

/// The two are apart since a wave moves on every frame, while colours seldom change.
#[derive(Debug)]
pub(super) struct RowTables {
    pub(super) colors: RowLists,
    /// Sideways, in 1/256ths of a pixel.
    pub(super) offsets: RowLists,
}

impl RowTables {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            colors: RowLists::new(gpu),
            offsets: RowLists::new(gpu),
        }
    }

    /// Adds the rows that a blit reads.
    pub(super) fn add(&mut self, buffer: &Buffer<'_>, effects: &Effects) -> Result<Table, Error> {
        let target = buffer.target();
        let upright = (effects.rotation()).map_or(target, |rotation| rotation.source(target));
        let rows = upright.top..upright.bottom;
        let digest = |features: [Feature; 2], rest: &dyn Fn(&mut DefaultHasher)| {
            let mut hasher = DefaultHasher::new();
            let own = effects.iter().filter(|it| features.contains(&it.feature()));
            own.for_each(|effect| effect.hash(&mut hasher));
            rest(&mut hasher);
            hasher
        };

        let (mut colors, mut offsets) = (None, None);
        if effects.uses(Feature::Gradient) || effects.uses(Feature::Reflection) {
            let rest = (buffer.paint().color(), buffer.shift().map(|[_, y]| y));
            let inputs = digest([Feature::Gradient, Feature::Reflection], &|it| {
                rest.hash(it)
            });
            let color = |y| u32::from_le_bytes(effects.color(y).to_array());
            colors = Some(self.colors.add(inputs, rows.clone(), color)?);
        }
        if effects.uses(Feature::Wave) {
            let rest = buffer.shift();
            let inputs = digest([Feature::Wave, Feature::Reflection], &|it| rest.hash(it));
            let offset = |y| effects.offset(y)[0].to_bits().cast_unsigned();
            offsets = Some(self.offsets.add(inputs, rows.clone(), offset)?);
        }
        Ok(Table {
            rows,
            colors,
            offsets,
        })
    }
}

/// For each blit, a word for each row. A list that has not changed is neither computed nor uploaded.
#[derive(Debug)]
pub(super) struct RowLists {
    pub(super) words: WordTexture,
    /// A hash of each list's inputs and position: this frame's so far, then the rest of the last frame's.
    digests: Vec<u64>,
    count: usize,
}

impl RowLists {
    /// Lengths are multiples of this, so that a list which gains a row seldom moves those after it.
    const STEP: usize = 64;

    fn new(gpu: &Gpu) -> Self {
        Self {
            words: WordTexture::new(gpu),
            digests: Vec::with_capacity(64),
            count: 0,
        }
    }

    /// Returns where the list starts.
    fn add(
        &mut self,
        mut inputs: DefaultHasher,
        rows: Range<i32>,
        word: impl Fn(i32) -> u32,
    ) -> Result<i32, Error> {
        let (start, len) = (self.words.len(), rows.len().next_multiple_of(Self::STEP));
        let (end, most) = ((start + len) as f64, WordTexture::MOST as f64);
        Error::check("the number of rows with effects", end, 0.0..=most)?;
        (start, &rows).hash(&mut inputs);
        let digest = inputs.finish();
        if self.digests.get(self.count) == Some(&digest) {
            self.words.keep(len);
        } else {
            for (slot, y) in self.words.extend(len).iter_mut().zip(rows) {
                *slot = word(y);
            }
            match self.digests.get_mut(self.count) {
                Some(old) => *old = digest,
                None => self.digests.push(digest),
            }
        }
        self.count += 1;
        Ok(start as i32)
    }

    pub(super) fn upload(&mut self, gpu: &mut Gpu) {
        self.words.upload(gpu);
        self.digests.truncate(std::mem::take(&mut self.count));
    }
}
