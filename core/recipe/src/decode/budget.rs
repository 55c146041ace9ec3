use multiplane_reader::Cause;

/// What is left of a limit that several things share.
pub(super) struct Budget {
    limit: f64,
    spent: f64,
    unit: &'static str,
}

impl Budget {
    pub(super) const fn new(limit: f64, unit: &'static str) -> Self {
        let spent = 0.0;
        Self { limit, spent, unit }
    }

    pub(super) fn spend(&mut self, amount: f64) -> Result<(), Cause> {
        self.spent += amount;
        if self.spent <= self.limit {
            return Ok(());
        }
        Err(format!("it passes the limit of {} {}", self.limit, self.unit).into())
    }
}
