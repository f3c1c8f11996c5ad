//! A grid of cells with walls around each of its regions.

/// Indexed by the arms that meet: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] = [
    ' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼',
];

pub(crate) struct Frame {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
    /// The characters in each cell.
    pub(crate) cell_width: usize,
    /// The spaces to the left of each wall.
    pub(crate) margin: usize,
}

impl Frame {
    /// Walls take room only between the rows and columns that have any.
    pub(crate) fn draw(
        &self,
        region: impl Fn(u8, u8) -> usize,
        cell: impl Fn(u8, u8) -> String,
    ) -> String {
        // All that lies outside is one more region; -1 wraps to there.
        let region =
            |row, column| (row < self.rows && column < self.columns).then(|| region(row, column));
        let wall_above =
            |row: u8, column| region(row.wrapping_sub(1), column) != region(row, column);
        let wall_left =
            |row, column: u8| region(row, column.wrapping_sub(1)) != region(row, column);
        let joint = |row: u8, column: u8| {
            JOINTS[usize::from(wall_left(row.wrapping_sub(1), column))
                | usize::from(wall_left(row, column)) << 1
                | usize::from(wall_above(row, column.wrapping_sub(1))) << 2
                | usize::from(wall_above(row, column)) << 3]
        };
        let walled: Vec<bool> = (0..=self.columns)
            .map(|column| (0..self.rows).any(|row| wall_left(row, column)))
            .collect();

        let mut picture = String::new();
        for row in 0..=self.rows {
            let (mut above, mut cells) = (String::new(), String::new());
            let stroke = |column, len| if wall_above(row, column) { "─" } else { " " }.repeat(len);
            for (column, &walled) in (0..=self.columns).zip(&walled) {
                if walled {
                    if column > 0 {
                        above += &stroke(column - 1, self.margin);
                        cells += &" ".repeat(self.margin);
                    }
                    above.push(joint(row, column));
                    cells.push(if wall_left(row, column) { '│' } else { ' ' });
                }
                if region(row, column).is_some() {
                    cells += &cell(row, column);
                }
                if column < self.columns {
                    above += &stroke(column, self.cell_width);
                }
            }
            if (0..self.columns).any(|column| wall_above(row, column)) {
                picture += &(above + "\n");
            }
            if row < self.rows {
                picture += &(cells + "\n");
            }
        }
        picture
    }
}
