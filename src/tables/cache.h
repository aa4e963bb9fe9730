/* The folder where large tables are kept between runs, and that many processes may share. */
#ifndef FEWEST_TABLES_CACHE_H
#define FEWEST_TABLES_CACHE_H

#include "os/files.h"
#include "tables/build.h"

#define LOCK_SUFFIX ".lock"
#define PART_SUFFIX ".part"

/* The folder that `asked` stands for, as in fewest_solver_options; "" if there is none. */
void fw_cache_folder(const char *asked, char folder[MAX_PATH_BYTES]);

/* The memory cap that `asked` stands for. */
uint64_t fw_memory_cap(uint64_t asked);

/* False, with errno set, if there is no folder or the path is too long. */
bool fw_table_path(const char *folder, const Partition *partition, char path[MAX_PATH_BYTES]);

/* Whether the folder has a file of these tables whose header and length are right. */
bool fw_is_cached(const char *folder, const Partition *partition);

/* The right to write or remove one file of tables. */
typedef struct {
    int descriptor;
    char path[MAX_PATH_BYTES + sizeof LOCK_SUFFIX];
} TableLock;

/* As fw_try_lock_file. Unlocking is safe after either result. */
bool fw_lock_table(TableLock *lock, const char *table_path);
void fw_unlock_table(TableLock *lock);

typedef struct {
    const char *folder; /* "" to read and store nothing */
    uint64_t room;      /* the memory that it may take */
    bool must_store;    /* otherwise tables that cannot be stored are simply not */
} Supply;

/* Reads planned tables from the cache; or waits for a process that is building them; or builds and stores
 * them. FEWEST_CANCELLED: `progress` said to stop. */
fewest_status fw_supply_tables(Tables *tables, const Supply *supply, const TableWork *work,
                               fewest_error *error);

#endif
