//! Counting and browsing all the almost perfect cubes of order 4.

use std::cell::Cell;
use std::rc::Rc;

use crate::Cube;
use crate::census::{Catalogue, Filter, Summary, largest_miss, search};
use crate::four::Numbers;
use crate::messages::{Census, Item, MOST_LISTED, Reply, Shelf};
use errors::Failure;
use errors::english::grouped;

use super::Job;
use super::Specimen;

/// The search's result: one cube of each family, a byte a cell.
const KEY: &str = "magic-families-1";
const PAGE: usize = 12;

struct Table {
    catalogue: Catalogue,
    summary: Summary,
    search_ms: Cell<Option<u32>>,
}

impl Table {
    fn census(&self) -> Census {
        Census { summary: self.summary, search_ms: self.search_ms.get() }
    }
}

async fn keep(job: &Job<'_>, catalogue: Catalogue) -> Rc<Table> {
    let table = Table { summary: catalogue.summary(), catalogue, search_ms: Cell::new(None) };
    job.tables.get_or_build(async { table }).await
}

pub(super) async fn count(job: &Job<'_>) -> Result<Census, Failure> {
    Ok(searched_table(job).await?.census())
}

async fn searched_table(job: &Job<'_>) -> Result<Rc<Table>, Failure> {
    let start = job.host.now_ms();
    let families = search(&job.meter).await;
    let catalogue = Catalogue::new(&families).ok_or_else(|| {
        Failure(
            "A cube that the search found failed its check. This is a fault in Cubarium.".into(),
        )
    })?;
    let table = keep(job, catalogue).await;
    table.search_ms.set(Some((job.host.now_ms() - start) as u32));
    job.save(KEY, families.as_flattened()).await;
    Ok(table)
}

async fn table(job: &Job<'_>) -> Result<Rc<Table>, Failure> {
    if let Some(table) = job.tables.get() {
        return Ok(table);
    }
    match job.load(KEY).await.and_then(|bytes| Catalogue::new(bytes.as_chunks().0)) {
        Some(catalogue) => Ok(keep(job, catalogue).await),
        None => searched_table(job).await,
    }
}

/// Replies with the census and the page that holds one cube, and gives that cube.
pub(super) async fn browse(
    job: &Job<'_>,
    filter: Filter,
    givens: &[u8],
    index: usize,
) -> Result<Specimen, Failure> {
    let table = table(job).await?;
    job.reply(Reply::Census(table.census()));
    let (catalogue, givens) = (&table.catalogue, checked(givens)?);
    let page = |index: usize| catalogue.select(filter, &givens, index - index % PAGE, PAGE);
    let mut selection = page(index);
    let index = index.min(selection.total.checked_sub(1).ok_or_else(|| none_fits(filter))?);
    if selection.cubes.is_empty() {
        selection = page(index);
    }
    let (first, numbers) = (index - index % PAGE, selection.cubes[index % PAGE]);
    let item = |(index, numbers): (usize, &Numbers)| Item {
        caption: format!("{}\nmisses by {}", grouped(index + 1), largest_miss(numbers)),
        cube: (*numbers).into(),
        marked: catalogue.is_reached(numbers),
    };
    let total = selection.total;
    job.reply(Reply::Shelf(Shelf {
        summary: summary(total, givens != [0; 64]),
        total,
        first,
        items: (first..).zip(&selection.cubes).map(item).collect(),
        forced: selection.forced.to_vec(),
    }));
    let all = table.summary.cubes as usize;
    let rank = if total == all { index } else { catalogue.rank(&numbers) };
    let origin = format!(
        "The construction {} it. Its worst space diagonal misses by {}.",
        if catalogue.is_reached(&numbers) { "reaches" } else { "does not reach" },
        largest_miss(&numbers)
    );
    Ok(Specimen::new(format!("Cube {} of {}", grouped(rank + 1), grouped(all)), origin, numbers))
}

pub(super) async fn list(
    job: &Job<'_>,
    filter: Filter,
    givens: &[u8],
    index: usize,
    add: &mut dyn FnMut(&str, &Cube),
) -> Result<(), Failure> {
    let (table, givens) = (table(job).await?, checked(givens)?);
    let select = |first, count| table.catalogue.select(filter, &givens, first, count);
    let first = if select(0, 0).total > MOST_LISTED { index } else { 0 };
    let cubes = select(first, MOST_LISTED).cubes;
    for (done, &numbers) in cubes.iter().enumerate() {
        add(&(first + done + 1).to_string(), &numbers.into());
        job.meter.report("Listing cubes", done as u64, cubes.len() as u64);
        job.meter.spend(numbers.len() as u64).await;
    }
    Ok(())
}

fn summary(total: usize, has_givens: bool) -> String {
    let noun = if has_givens { "completion" } else { "cube" };
    format!(
        "{} {noun}{}, in dictionary order. ★ marks those that the construction reaches, \
         once rotated or reflected.",
        grouped(total),
        if total == 1 { "" } else { "s" }
    )
}

fn none_fits(filter: Filter) -> Failure {
    let among = if filter == Filter::All { "" } else { " of this kind" };
    Failure(format!("No almost perfect cube{among} has these numbers in these cells."))
}

fn checked(givens: &[u8]) -> Result<Numbers, Failure> {
    let givens = Numbers::try_from(givens)?;
    let place =
        |at: usize| format!("plane {}, row {}, column {}", at / 16 + 1, at / 4 % 4 + 1, at % 4 + 1);
    for (position, &number) in givens.iter().enumerate().filter(|(_, number)| **number > 0) {
        if let Some(earlier) = givens[..position].iter().position(|&earlier| earlier == number) {
            let (first, second) = (place(earlier), place(position));
            return Err(Failure(format!("{number} is in both {first} and {second}.")));
        }
    }
    Ok(givens)
}
