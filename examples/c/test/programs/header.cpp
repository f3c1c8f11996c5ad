// The header serves C++, and its sizes are those of its types.
#include "pocketgrid.h"

static_assert(sizeof(pg_search) == PG_SEARCH_SIZE && alignof(pg_search) <= PG_ALIGN);
static_assert(sizeof(pg_status) == 4);

int main() { return pg_walk_step(nullptr, 1) == PG_ERROR_NULL ? 0 : 1; }
