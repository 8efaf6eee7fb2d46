#pragma once

#include "core/base/result.h"

#include <QLibrary>

#include <archive.h>
#include <archive_entry.h>

namespace cyano::transport {

/// libarchive, loaded on first use. Linking it, and the six libraries it needs, would add about 2 ms to the
/// start of every `cyano` command. Only the archive_*.cpp files include this.
class ArchiveLibrary
{
    // These come first, because the members below use them as they are initialised.
    QLibrary m_library{"archive", 13};
    bool m_complete = true;

    QFunctionPointer resolve(const char *name);

public:
    static Result<const ArchiveLibrary *> load();

    /// What last went wrong with a reader or writer, as a sentence.
    QString errorOf(archive *handle) const;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared.
#define CYANO_ARCHIVE_FUNCTION(name)                                                                         \
    decltype(&archive_##name) name = reinterpret_cast<decltype(&archive_##name)>(resolve("archive_" #name))

    CYANO_ARCHIVE_FUNCTION(error_string);
    CYANO_ARCHIVE_FUNCTION(read_new);
    CYANO_ARCHIVE_FUNCTION(read_free);
    CYANO_ARCHIVE_FUNCTION(read_support_format_zip);
    CYANO_ARCHIVE_FUNCTION(read_support_format_tar);
    CYANO_ARCHIVE_FUNCTION(read_support_filter_gzip);
    CYANO_ARCHIVE_FUNCTION(read_support_filter_bzip2);
    CYANO_ARCHIVE_FUNCTION(read_support_filter_xz);
    CYANO_ARCHIVE_FUNCTION(read_open_fd);
    CYANO_ARCHIVE_FUNCTION(read_next_header);
    CYANO_ARCHIVE_FUNCTION(read_data);
    CYANO_ARCHIVE_FUNCTION(write_new);
    CYANO_ARCHIVE_FUNCTION(write_free);
    CYANO_ARCHIVE_FUNCTION(write_set_format_zip);
    CYANO_ARCHIVE_FUNCTION(write_set_format_pax_restricted);
    CYANO_ARCHIVE_FUNCTION(write_add_filter_gzip);
    CYANO_ARCHIVE_FUNCTION(write_open_fd);
    CYANO_ARCHIVE_FUNCTION(write_header);
    CYANO_ARCHIVE_FUNCTION(write_data);
    CYANO_ARCHIVE_FUNCTION(write_close);
    CYANO_ARCHIVE_FUNCTION(entry_new);
    CYANO_ARCHIVE_FUNCTION(entry_free);
    CYANO_ARCHIVE_FUNCTION(entry_pathname);
    CYANO_ARCHIVE_FUNCTION(entry_symlink);
    CYANO_ARCHIVE_FUNCTION(entry_hardlink);
    CYANO_ARCHIVE_FUNCTION(entry_mode);
    CYANO_ARCHIVE_FUNCTION(entry_size);
    CYANO_ARCHIVE_FUNCTION(entry_copy_pathname);
    CYANO_ARCHIVE_FUNCTION(entry_set_mode);
    CYANO_ARCHIVE_FUNCTION(entry_set_size);
    CYANO_ARCHIVE_FUNCTION(entry_set_mtime);

#undef CYANO_ARCHIVE_FUNCTION
    // NOLINTEND(bugprone-macro-parentheses)
};

} // namespace cyano::transport
