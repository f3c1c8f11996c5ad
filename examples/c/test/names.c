// The names of techniques and grades.
#include "check.h"

#define NAMED(constant) {constant, #constant}
static const struct {
    pg_technique number;
    const char *spelling;
} techniques[] = {
    NAMED(PG_LAST_CELL), NAMED(PG_HIDDEN_SINGLE_IN_BOX), NAMED(PG_HIDDEN_SINGLE_IN_LINE), NAMED(PG_NAKED_SINGLE),
    NAMED(PG_POINTING), NAMED(PG_CLAIMING), NAMED(PG_NAKED_PAIR), NAMED(PG_HIDDEN_PAIR), NAMED(PG_NAKED_TRIPLE),
    NAMED(PG_HIDDEN_TRIPLE), NAMED(PG_NAKED_QUAD), NAMED(PG_HIDDEN_QUAD), NAMED(PG_X_WING), NAMED(PG_SWORDFISH),
    NAMED(PG_SKYSCRAPER), NAMED(PG_TWO_STRING_KITE), NAMED(PG_TURBOT_FISH), NAMED(PG_XY_WING), NAMED(PG_XYZ_WING),
    NAMED(PG_UNIQUE_RECTANGLE), NAMED(PG_DIRECT_POINTING), NAMED(PG_DIRECT_CLAIMING), NAMED(PG_DIRECT_HIDDEN_PAIR),
    NAMED(PG_DIRECT_HIDDEN_TRIPLE), NAMED(PG_GROUPED_TURBOT_FISH), NAMED(PG_UNIQUE_LOOP), NAMED(PG_JELLYFISH),
    NAMED(PG_THREE_STRONG_LINKS), NAMED(PG_WXYZ_WING), NAMED(PG_BIVALUE_UNIVERSAL_GRAVE), NAMED(PG_FOUR_STRONG_LINKS),
    NAMED(PG_VWXYZ_WING), NAMED(PG_X_CYCLE), NAMED(PG_Y_CYCLE), NAMED(PG_UVWXYZ_WING), NAMED(PG_X_CHAIN),
    NAMED(PG_CYCLE), NAMED(PG_FORCING_CHAIN), NAMED(PG_TUVWXYZ_WING), NAMED(PG_NISHIO), NAMED(PG_CELL_FORCING_CHAINS),
    NAMED(PG_UNIT_FORCING_CHAINS), NAMED(PG_DYNAMIC_FORCING_CHAINS), NAMED(PG_EMPTY_RECTANGLE), NAMED(PG_W_WING),
    NAMED(PG_REMOTE_PAIR), NAMED(PG_XY_CHAIN), NAMED(PG_FINNED_X_WING), NAMED(PG_FINNED_SWORDFISH),
    NAMED(PG_FINNED_JELLYFISH),
};

// Whether "x-wing" is how "PG_X_WING" starts. The two hidden singles share their name.
static bool spells(const char *name, const char *constant) {
    for (constant += strlen("PG_"); *name; name++, constant++)
        if (*constant != (*name == '-' ? '_' : *name - 'a' + 'A')) return false;
    return *constant == 0 || strcmp(constant, "_IN_BOX") == 0 || strcmp(constant, "_IN_LINE") == 0;
}

void test_names(void) {
    char *name = guarded(PG_NAME_SIZE);

    CHECK(sizeof techniques / sizeof *techniques == PG_TECHNIQUE_COUNT - 1);
    for (int index = 0; index < PG_TECHNIQUE_COUNT - 1; index++) {
        OK(pg_technique_name(techniques[index].number, name, PG_NAME_SIZE));
        check(techniques[index].number == index + 1 && spells(name, techniques[index].spelling), name);
    }
    OK(pg_technique_name(PG_NO_TECHNIQUE, name, 1));
    CHECK(*name == 0);

    static const char *const grades[PG_GRADE_COUNT] = {"easy", "medium", "hard", "diabolical"};
    for (uint32_t grade = 0; grade < PG_GRADE_COUNT; grade++) {
        OK(pg_grade_name(grade, name, PG_NAME_SIZE));
        CHECK(strcmp(name, grades[grade]) == 0);
    }

    EXPECT(PG_ERROR_ENUM, pg_technique_name(PG_TECHNIQUE_COUNT, name, PG_NAME_SIZE));
    EXPECT(PG_ERROR_ENUM, pg_grade_name(PG_GRADE_COUNT, name, PG_NAME_SIZE));
    EXPECT(PG_ERROR_SHORT_BUFFER, pg_technique_name(PG_X_WING, name, strlen("x-wing")));
    NULL_REFUSED(pg_technique_name(PG_X_WING, NULL, PG_NAME_SIZE));
    NULL_REFUSED(pg_grade_name(PG_EASY, NULL, PG_NAME_SIZE));
}
