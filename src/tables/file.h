/* A file of tables. docs/tables.md describes the format. */
#ifndef FEWEST_TABLES_FILE_H
#define FEWEST_TABLES_FILE_H

#include "tables/build.h"

enum { TABLE_FORMAT_VERSION = 1, TABLE_NAME_BYTES = 64 };

/* The name that the file of a partition has in the cache. */
void fw_table_file_name(const Partition *partition, char name[TABLE_NAME_BYTES]);

/* Whether a name is one of those, of any version, followed by `suffix`. */
bool fw_is_table_file_name(const char *name, const char *suffix);

uint64_t fw_table_file_bytes(const Tables *tables);

typedef struct {
    fewest_table_state state;
    Partition partition; /* all zero unless the header is sound */
    uint64_t bytes;
} TableFile;

/* Reads the header, and the rest as well if `verify` is set. A file that cannot be read counts as damaged.
 * FEWEST_CANCELLED: `progress` said to stop. */
fewest_status fw_inspect_tables(const char *path, bool verify, const TableWork *work, TableFile *file,
                                fewest_error *error);

/* Allocates the bits of planned tables, and reads them.
 * FEWEST_END: there is no sound file of just these tables.
 * FEWEST_CANCELLED: `progress` said to stop. */
fewest_status fw_load_tables(Tables *tables, const char *path, const TableWork *work, fewest_error *error);

/* Writes the whole file or none. The caller holds its lock. FEWEST_CANCELLED: `progress` said to stop. */
fewest_status fw_save_tables(const Tables *tables, const char *path, const TableWork *work,
                             fewest_error *error);

#endif
