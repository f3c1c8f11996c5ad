//! The names and the order of techniques and grades.

use pocketgrid::sudoku::{Grade, Technique, TechniqueSet};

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
        let sets_a_grade =
            TechniqueSet::RATED.contains(technique) && technique.grade() < Grade::Diabolical;
        assert!(is_plain(technique) || !sets_a_grade);
    }
}

#[test]
fn a_set_holds_what_it_is_given() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..50 {
        let [left, right] =
            [(); 2].map(|()| Vec::from_iter(Technique::ALL.iter().copied().filter(|_| rng.bool())));
        let (ours, theirs) = (TechniqueSet::of(&left), right.iter().copied().collect());
        assert_eq!(Vec::from_iter(ours.iter()), left);
        for technique in Technique::ALL {
            let (is_ours, is_theirs) = (left.contains(technique), right.contains(technique));
            assert_eq!((ours | theirs).contains(*technique), is_ours || is_theirs);
            assert_eq!((ours - theirs).contains(*technique), is_ours && !is_theirs);
        }
    }
}

#[test]
fn a_name_is_read_in_any_case_as_the_techniques_that_have_it() {
    use Technique::*;
    assert_eq!("W-Wing".parse(), Ok(TechniqueSet::from(WWing)));
    let singles = TechniqueSet::of(&[HiddenSingleInBox, HiddenSingleInLine]);
    assert_eq!("hidden-single".parse(), Ok(singles));
    assert!("wing".parse::<TechniqueSet>().is_err());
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
