/* A stored sample of each version of the table format. tests/cli/test_tables.py pins the large files. */
#include "support/test.h"
#include "tables/file.h"

static void version_1_opens_whole(void **state)
{
    (void)state;
    const Partition partition = {{3, 3, 0}, 2, {0x1d8, 0x026}};
    const TableWork work = {.threads = 1};
    Tables *stored = must(fw_tables_plan(&partition)), *built = must(fw_tables_plan(&partition));
    assert_int_equal(fw_load_tables(stored, "formats/fewest-3x3-blank0-5-3.v1.table", &work, NULL),
                     FEWEST_OK);
    assert_int_equal(fw_build_tables(built, &work, NULL), FEWEST_OK);
    assert_memory_equal(stored->body, built->body, built->body_bytes);
    fw_tables_free(stored);
    fw_tables_free(built);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(version_1_opens_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
