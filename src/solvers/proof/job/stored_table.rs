//! Gets one large table into memory: from storage, or by building it.
//!
//! It is stored in pieces, since a browser copies a record whole, and more than once.

use std::sync::Arc;

use errors::Report;
use errors::solver::SolverError;
use meter::Meter;
use twisty::Metric;

use crate::proof::{TableBuild, TableSize};
use crate::table_memory::ALIGNMENT;
use crate::tuned::optimal::{CosetIndex, Entries, Fill, Refinement};
use crate::{Context, TableMemory};

const PIECE: usize = 2_000_000;

pub(super) struct StoredTable {
    pub(super) index: CosetIndex,
    /// The byte before them is set once they have been checked.
    pub(super) entries: Entries,
}

impl StoredTable {
    /// The tables of a size, one after another in some memory.
    pub(super) async fn all(
        metric: Metric,
        size: TableSize,
        memory: &Arc<dyn TableMemory>,
        meter: &Meter,
    ) -> Vec<Self> {
        let refinements: &[_] = match size {
            TableSize::Tiny => &[],
            TableSize::Standard => &[Refinement::None],
            TableSize::Large => &[Refinement::Half, Refinement::None],
            TableSize::Huge => &[Refinement::Full, Refinement::None],
        };
        let (mut tables, mut end) = (Vec::new(), 0_usize);
        for &refinement in refinements {
            let index = CosetIndex::new(metric, refinement, meter).await;
            let entries =
                Entries { memory: memory.clone(), start: (end + 1).next_multiple_of(ALIGNMENT) };
            end = entries.start + index.byte_count();
            tables.push(Self { index, entries });
        }
        tables
    }

    /// Does all that is left to do, on this thread.
    pub(super) async fn obtain(
        &self,
        context: &Context<'_>,
        not_kept: &dyn Fn(),
    ) -> Result<(), Report> {
        if self.load(context).await {
            return Ok(());
        }
        let parts = || TableBuild::passes().flatten();
        let (mut done, total) = (0, parts().map(|(pass, _)| TableBuild::time(pass)).sum::<u32>());
        for (pass, part) in parts() {
            context.meter.report("Building the table", done.into(), total.into());
            self.build(pass, part, &context.meter).await;
            done += TableBuild::time(pass);
        }
        self.keep(context, not_kept).await
    }

    /// Whether it is in memory now. A stored table must have the known counts too.
    pub(super) async fn load(&self, context: &Context<'_>) -> bool {
        let mut is_checked = [0];
        self.entries.memory.read(self.entries.start - 1, &mut is_checked);
        if is_checked == [1] {
            return true;
        }
        for (key, at, size) in self.pieces() {
            context.meter.report("Loading the table", at as u64, self.index.byte_count() as u64);
            match context.load(&key).await {
                Some(bytes) if bytes.len() == size => self.entries.write(at, &bytes),
                _ => return false,
            }
            context.meter.spend(meter::SLICE).await;
        }
        self.check(&context.meter).await
    }

    pub(super) async fn build(&self, pass: u8, part: u8, meter: &Meter) {
        let (fill, parts) = (Fill::new(&self.index, &self.entries), TableBuild::parts(pass));
        fill.pass(pass, part.into(), parts.into(), meter).await;
    }

    /// Checks a table that has been built, and stores it.
    pub(super) async fn keep(
        &self,
        context: &Context<'_>,
        not_kept: &dyn Fn(),
    ) -> Result<(), Report> {
        if !self.check(&context.meter).await {
            return Err(SolverError::FaultyTable.into());
        }
        // This frees the room of any copy that was stored whole.
        context.host.save(&self.key(), &[]).await;
        let mut bytes = Vec::new();
        for (key, at, size) in self.pieces() {
            context.meter.report("Storing the table", at as u64, self.index.byte_count() as u64);
            bytes.resize(size, 0);
            self.entries.read(at, &mut bytes);
            if !context.save(&key, &bytes).await {
                not_kept();
                break;
            }
            context.meter.spend(meter::SLICE).await;
        }
        Ok(())
    }

    async fn check(&self, meter: &Meter) -> bool {
        meter.report("Checking the table", 0, 0);
        let is_right = self.entries.have_known_counts(&self.index, meter).await;
        self.entries.memory.write(self.entries.start - 1, &[is_right.into()]);
        is_right
    }

    fn key(&self) -> String {
        let (metric, megabytes) = (self.index.metric.name(), self.index.byte_count() / 1_000_000);
        format!("3x3x3-optimal-{metric}-{megabytes}mb-v1")
    }

    /// The key, the place and the size of each.
    fn pieces(&self) -> impl Iterator<Item = (String, usize, usize)> {
        let (key, size) = (self.key(), self.index.byte_count());
        (0..size)
            .step_by(PIECE)
            .map(move |at| (format!("{key}#{}", at / PIECE), at, PIECE.min(size - at)))
    }
}
