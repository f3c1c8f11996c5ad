//! The names and the order of techniques and grades.

use pocketgrid::sudoku::{Grade, Technique};

use super::oracle::is_plain;
use super::walks::band;

#[test]
fn a_technique_is_named_as_its_variant_with_hyphens() {
    for &technique in Technique::ALL {
        let variant = format!("{technique:?}")
            .replace("InBox", "")
            .replace("InLine", "");
        let hyphen = |letter: char| letter.is_uppercase().then_some('-');
        let letters = variant
            .chars()
            .flat_map(|it| hyphen(it).into_iter().chain([it]));
        let name = String::from_iter(letters.skip(1)).to_lowercase();
        assert_eq!((technique.name(), &technique.to_string()), (&*name, &name));
    }
}

#[test]
fn techniques_are_ordered_and_graded() {
    assert!(Technique::ALL.is_sorted_by(|simpler, harder| simpler < harder));
    for &technique in Technique::ALL {
        assert_eq!(technique.grade(), band(technique.rating()));
        assert!(is_plain(technique) || technique.grade() == Grade::Diabolical);
    }
}

#[test]
fn grades_are_written_in_lower_case_and_read_in_any() {
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Diabolical];
    assert!(Grade::ALL == grades && grades.is_sorted());
    for (grade, name) in grades
        .into_iter()
        .zip(["easy", "medium", "hard", "diabolical"])
    {
        assert_eq!((grade.name(), &*grade.to_string()), (name, name));
        assert_eq!(name.parse(), Ok(grade));
        assert_eq!(name.to_uppercase().parse(), Ok(grade));
    }
    for wrong in ["", "har", "hardest"] {
        let error = wrong.parse::<Grade>().unwrap_err();
        assert_eq!(
            error.to_string(),
            "a grade is easy, medium, hard or diabolical"
        );
    }
}
