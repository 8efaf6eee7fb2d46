#pragma once

#include "core/system/transport/lazy_library.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace cyano::transport {

/// libarchive converts names to and from the locale's encoding, and Qt's file names are always UTF-8. While
/// this exists, its thread's locale is UTF-8 too.
class Utf8Locale
{
public:
    Utf8Locale();
    ~Utf8Locale();
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    locale_t m_before;
};

/// Only the archive_*.cpp files include this.
class ArchiveLibrary : public LazyLibrary
{
public:
    ArchiveLibrary() : LazyLibrary(QStringLiteral("archive"), 13) {}

    static Result<const ArchiveLibrary *> load() { return LazyLibrary::load<ArchiveLibrary>(); }

    /// What last went wrong with a reader or writer, as a sentence.
    QString errorOf(archive *handle) const;

    CYANO_LAZY_FUNCTION(archive_, error_string);
    CYANO_LAZY_FUNCTION(archive_, format);
    CYANO_LAZY_FUNCTION(archive_, read_new);
    CYANO_LAZY_FUNCTION(archive_, read_free);
    CYANO_LAZY_FUNCTION(archive_, read_support_format_zip);
    CYANO_LAZY_FUNCTION(archive_, read_support_format_tar);
    CYANO_LAZY_FUNCTION(archive_, read_support_filter_gzip);
    CYANO_LAZY_FUNCTION(archive_, read_support_filter_bzip2);
    CYANO_LAZY_FUNCTION(archive_, read_support_filter_xz);
    CYANO_LAZY_FUNCTION(archive_, read_open_fd);
    CYANO_LAZY_FUNCTION(archive_, read_next_header);
    CYANO_LAZY_FUNCTION(archive_, read_data);
    CYANO_LAZY_FUNCTION(archive_, write_new);
    CYANO_LAZY_FUNCTION(archive_, write_free);
    CYANO_LAZY_FUNCTION(archive_, write_set_format_zip);
    CYANO_LAZY_FUNCTION(archive_, write_set_format_pax_restricted);
    CYANO_LAZY_FUNCTION(archive_, write_add_filter_gzip);
    CYANO_LAZY_FUNCTION(archive_, write_open_fd);
    CYANO_LAZY_FUNCTION(archive_, write_header);
    CYANO_LAZY_FUNCTION(archive_, write_data);
    CYANO_LAZY_FUNCTION(archive_, write_close);
    CYANO_LAZY_FUNCTION(archive_, entry_new);
    CYANO_LAZY_FUNCTION(archive_, entry_free);
    CYANO_LAZY_FUNCTION(archive_, entry_pathname);
    CYANO_LAZY_FUNCTION(archive_, entry_symlink);
    CYANO_LAZY_FUNCTION(archive_, entry_hardlink);
    CYANO_LAZY_FUNCTION(archive_, entry_mode);
    CYANO_LAZY_FUNCTION(archive_, entry_size);
    CYANO_LAZY_FUNCTION(archive_, entry_copy_pathname);
    CYANO_LAZY_FUNCTION(archive_, entry_set_mode);
    CYANO_LAZY_FUNCTION(archive_, entry_set_size);
    CYANO_LAZY_FUNCTION(archive_, entry_set_mtime);
};

} // namespace cyano::transport
