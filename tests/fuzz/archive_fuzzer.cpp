#include "core/system/transport/archive.h"
#include "tests/fuzz/surroundings.h"

#include <QDirIterator>

#include <numeric>

using namespace cyano;
using test::require;

namespace {

constexpr transport::ArchiveLimits limits{.maxBytes = 20'000, .maxEntries = 20};
const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Random bytes seldom pass a checksum, so each line `TYPE PATH [LINK [SIZE]]` becomes a sound tar entry.
QByteArray tarOf(const QByteArray &listing)
{
    constexpr qsizetype block = 512;
    QByteArray tar;
    for (const QByteArray &line : listing.split('\n')) {
        const QByteArrayList words = line.split(' ');
        const qsizetype size = words.value(3).toUShort() % 16'000;
        QByteArray header(block, '\0');
        const auto put = [&](qsizetype at, const QByteArray &field) {
            header.replace(at, field.size(), field);
        };
        put(0, words.value(1).left(100));
        put(100, "0000755");
        put(124, QByteArray::number(size, 8));
        put(148, QByteArray(8, ' '));
        put(156, words.first().left(1));
        put(157, words.value(2).left(100));
        put(257, QByteArray("ustar\0"
                            "00",
                            8));
        const int sum = std::accumulate(header.begin(), header.end(), 0,
                                        [](int total, char byte) { return total + uchar(byte); });
        put(148, QByteArray::number(sum, 8).rightJustified(6, '0') + '\0');
        tar += header + QByteArray((size + block - 1) / block * block, 'x');
    }
    return tar + QByteArray(2 * block, '\0');
}

/// Called before an entry is written, so a broken guard stops the fuzzer instead of harming the machine.
bool isWanted(const QString &path)
{
    require(!path.startsWith(u'/') && !path.split(u'/').contains(u".."), "an entry's path stays inside");
    return !path.startsWith(u"skip");
}

void checkContents(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator entries(folder, everything, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        require((entry.canonicalFilePath() + u'/').startsWith(folder + u'/'), "a link leads inside");
        require(entry.isFile() || entry.isDir(), "there are no devices or pipes");
        bytes += entry.isFile() && !entry.isSymLink() ? entry.size() : 0;
    }
    require(bytes <= limits.maxBytes, "the contents are within the limit");
}

} // namespace

/// The input is an archive, or else a listing for `tarOf`.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const QDir scratch(test::scratchFolder());
    const QString archive = scratch.filePath("archive");
    const QString unpacked = scratch.filePath("unpacked");
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    test::writeFile(archive, bytes);
    if (!transport::isArchive(archive))
        test::writeFile(archive, tarOf(bytes));

    if (const Result<> done = transport::extractArchive(archive, unpacked, limits, isWanted)) {
        checkContents(unpacked);
        std::ignore = transport::filesToPack(transport::unwrappedFolder(unpacked), limits);
        QDir(unpacked).removeRecursively();
    }
    require(scratch.entryList(everything) == QStringList("archive"), "nothing is left beside the archive");
    return 0;
}
