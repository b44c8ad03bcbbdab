//! Counting and browsing all the almost perfect cubes of order 4.

use std::rc::Rc;

use errors::Report;
use errors::english::{counted, grouped};
use errors::magic::{CellName, EntryError, MagicError};
use solvers::Job;

use super::checked::NamedCube;
use crate::Cube;
use crate::census::{Catalogue, largest_miss, search};
use crate::four::{self, Numbers};
use crate::messages::{Census, ListedCube, Listing, MOST_LISTED, Reply};
use crate::state::Filter;

/// The search's result: one cube of each family, a byte a cell.
const KEY: &str = "magic-families-1";
const PAGE: usize = 12;

/// The census as it is cached.
struct Counted {
    catalogue: Catalogue,
    census: Census,
}

fn cache(job: &Job<'_, Reply>, catalogue: Catalogue, search_ms: Option<u32>) -> Rc<Counted> {
    let census = Census { summary: catalogue.summary(), search_ms };
    job.tables.insert(KEY, Counted { catalogue, census })
}

pub(super) async fn count(job: &Job<'_, Reply>) -> Result<Census, Report> {
    Ok(search_afresh(job).await?.census)
}

async fn search_afresh(job: &Job<'_, Reply>) -> Result<Rc<Counted>, Report> {
    let start = job.host.now_ms();
    let families = search(&job.meter).await;
    let catalogue = Catalogue::new(&families).ok_or(MagicError::FailedSearch)?;
    let table = cache(job, catalogue, Some((job.host.now_ms() - start) as u32));
    job.save(KEY, families.as_flattened()).await;
    Ok(table)
}

async fn table(job: &Job<'_, Reply>) -> Result<Rc<Counted>, Report> {
    if let Some(table) = job.tables.lookup(KEY) {
        return Ok(table);
    }
    match job.load(KEY).await.and_then(|bytes| Catalogue::new(bytes.as_chunks().0)) {
        Some(catalogue) => Ok(cache(job, catalogue, None)),
        None => search_afresh(job).await,
    }
}

/// Replies with the census and the page that holds one cube, and gives that cube.
pub(super) async fn browse(
    job: &Job<'_, Reply>,
    filter: Filter,
    givens: &[u8],
    index: usize,
) -> Result<NamedCube, Report> {
    let table = table(job).await?;
    job.reply(Reply::Census(table.census));
    let (catalogue, givens) = (&table.catalogue, read_givens(givens)?);
    let page = |index: usize| catalogue.select(filter, &givens, index - index % PAGE, PAGE);
    let mut selection = page(index);
    let none = MagicError::NoCompletion { is_filtered: filter != Filter::All };
    let index = index.min(selection.total.checked_sub(1).ok_or(none)?);
    if selection.cubes.is_empty() {
        selection = page(index);
    }
    let (first, numbers) = (index - index % PAGE, selection.cubes[index % PAGE]);
    let item = |(index, numbers): (usize, &Numbers)| ListedCube {
        caption: format!("{}\nmisses by {}", grouped(index + 1), largest_miss(numbers)),
        cube: (*numbers).into(),
        marked: catalogue.is_reached(numbers),
    };
    let total = selection.total;
    job.reply(Reply::Listing(Listing {
        summary: summary(total, givens != [0; 64]),
        total,
        first,
        items: (first..).zip(&selection.cubes).map(item).collect(),
        forced: selection.forced.to_vec(),
    }));
    let all = table.census.summary.cubes as usize;
    let rank = if total == all { index } else { catalogue.rank(&numbers) };
    let origin = format!(
        "The construction {} it. Its worst space diagonal misses by {}.",
        if catalogue.is_reached(&numbers) { "reaches" } else { "does not reach" },
        largest_miss(&numbers)
    );
    Ok(NamedCube::new(format!("Cube {} of {}", grouped(rank + 1), grouped(all)), origin, numbers))
}

pub(super) async fn list(
    job: &Job<'_, Reply>,
    filter: Filter,
    givens: &[u8],
    index: usize,
    add: &mut dyn FnMut(&str, &Cube),
) -> Result<(), Report> {
    let (table, givens) = (table(job).await?, read_givens(givens)?);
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
    let cubes = counted(total, if has_givens { "completion" } else { "cube" });
    format!(
        "{cubes}, in dictionary order. ★ marks those that the construction reaches, once rotated \
         or reflected."
    )
}

fn read_givens(givens: &[u8]) -> Result<Numbers, EntryError> {
    let givens: Numbers = std::array::from_fn(|at| givens.get(at).copied().unwrap_or(0));
    let name = |position| CellName(four::cell(position).to_vec());
    for (position, &number) in givens.iter().enumerate().filter(|(_, number)| **number > 0) {
        if let Some(earlier) = givens[..position].iter().position(|&earlier| earlier == number) {
            return Err(EntryError::Repeated {
                number,
                first: name(earlier),
                second: name(position),
            });
        }
    }
    Ok(givens)
}
