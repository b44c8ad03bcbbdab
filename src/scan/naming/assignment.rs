//! The assignment problem, by the Hungarian method with shortest augmenting paths.

/// Stands for a pairing that is not allowed.
pub(super) const FORBIDDEN: f32 = 1e4;

/// For each row of a square table, its column in the cheapest pairing.
pub(super) fn cheapest(costs: &[Vec<f32>]) -> Vec<usize> {
    let size = costs.len();
    let (mut row_prices, mut column_prices) = (vec![0.0; size], vec![0.0; size + 1]);
    // One more column holds the row that is being placed.
    let mut holders: Vec<Option<usize>> = vec![None; size + 1];
    for new in 0..size {
        holders[size] = Some(new);
        let (mut column, mut slack) = (size, vec![f32::MAX; size]);
        let (mut is_reached, mut before) = (vec![false; size + 1], vec![size; size]);
        while let Some(row) = holders[column] {
            is_reached[column] = true;
            let (from, mut step) = (column, f32::INFINITY);
            for next in (0..size).filter(|&next| !is_reached[next]) {
                let reduced = costs[row][next] - row_prices[row] - column_prices[next];
                if reduced < slack[next] {
                    (slack[next], before[next]) = (reduced, from);
                }
                if slack[next] < step {
                    (step, column) = (slack[next], next);
                }
            }
            for other in 0..=size {
                match holders[other].filter(|_| is_reached[other]) {
                    Some(row) => {
                        (row_prices[row], column_prices[other]) =
                            (row_prices[row] + step, column_prices[other] - step)
                    }
                    None => slack[other] -= step,
                }
            }
        }
        while column != size {
            (holders[column], column) = (holders[before[column]], before[column]);
        }
    }
    let mut columns = vec![0; size];
    (0..size).for_each(|column| columns[holders[column].unwrap_or(0)] = column);
    columns
}

pub(super) fn total(costs: &[Vec<f32>], columns: &[usize]) -> f32 {
    costs.iter().zip(columns).map(|(row, &column)| row[column]).sum()
}
