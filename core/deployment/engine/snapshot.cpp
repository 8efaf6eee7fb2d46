#include "core/deployment/engine/snapshot.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/deployment/engine/snapshot_folders.h"
#include "core/deployment/workflow/extension.h"
#include "core/system/secrets/vault.h"

#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

namespace cyano::engine {

namespace {

/// A module is named by its folder, or by the one above with `source_path`.
bool holdsModule(const QFileInfo &folder, const QStringList &moduleFiles)
{
    const QDir top(folder.filePath());
    const QStringList below = top.entryList(QDir::Dirs | QDir::NoDotDot);
    return std::ranges::any_of(below, [&](const QString &name) {
        return !QDir(top.filePath(name)).entryList(moduleFiles, QDir::Files).isEmpty();
    });
}

/// Gathers files until a limit is passed.
class Collector
{
public:
    explicit Collector(const workflow::Extensions &extensions)
        : m_moduleFiles(extensions.gather(&workflow::Extension::moduleFiles)),
          m_tools(extensions.gather(&workflow::Extension::toolFolders) + QStringList{".git", ".hg", ".svn"})
    {
    }

    bool isWithinLimits() const { return m_entries <= maxSnapshotEntries && m_bytes <= maxSnapshotBytes; }
    QStringList files() const { return m_files.values(); }
    Inventory inventory() const
    {
        return {.files = files(),
                .folders = m_folders.values(),
                .tops = m_tops.values(),
                .omitted = (m_omitted - m_folders).values()};
    }

    void addFile(const QFileInfo &file)
    {
        const QString path = QDir::cleanPath(file.filePath());
        if (file.isFile() && file.isReadable() && !m_files.contains(path)) {
            m_files.insert(path);
            m_bytes += file.size();
            ++m_entries;
        }
    }

    /// With `keepsTools`, also the folders of git and the like in it.
    void addFolder(const QFileInfo &folder, bool keepsTools = false)
    {
        const QString path = QDir::cleanPath(folder.filePath());
        if (folder.isDir() && list(path, keepsTools))
            m_tops.insert(path);
    }

    /// The folders that the text gives to `download-directory`.
    void addDownloadedIn(const QString &text, const dsl::Blueprint &blueprint)
    {
        static const QRegularExpression download(
            R"re(download[-_]directory[\s(]+(?:directory_path\s*=\s*)?(?|"([^"\n]+)"|'([^'\n]+)'|([\w./-]+)(?![^\s);`])))re",
            QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch &match : download.globalMatch(text)) {
            const QString name = QDir::cleanPath(match.captured(1));
            if (name != u"." && name != u".." && !name.startsWith(u"../") && !name.startsWith(u'/'))
                addFolder(QFileInfo(blueprint.resourcePath(name)), true);
        }
    }

    /// Whatever in the text, taken as a relative path, is a file or a plugin's module.
    void addNamedIn(const QString &text, const dsl::Blueprint &blueprint)
    {
        using Pattern = QRegularExpression;
        static const QList<Pattern> candidates = {Pattern(R"([\w./-]+)", Pattern::UseUnicodePropertiesOption),
                                                  Pattern(R"re((?<=")[^"\n]+(?="))re"),
                                                  Pattern(R"((?<=')[^'\n]+(?='))")};
        static const Pattern word(R"(^\W*\w)");
        addDownloadedIn(text, blueprint);
        for (const Pattern &candidate : candidates) {
            for (const QRegularExpressionMatch &match : candidate.globalMatch(text)) {
                const QFileInfo named(blueprint.resourcePath(match.captured()));
                addFile(named);
                if (named.isDir() && match.captured().contains(word) && !m_moduleFiles.isEmpty()
                    && holdsModule(named, m_moduleFiles))
                    addFolder(named);
            }
        }
    }

private:
    bool list(const QString &path, bool keepsTools)
    {
        const QFileInfo folder(path);
        const QString real = folder.canonicalFilePath();
        if (real == m_home || m_open.contains(real) || !folder.isReadable())
            return false;
        m_entries += m_folders.contains(path) ? 0 : 1;
        m_folders.insert(path);
        m_open.append(real);
        QDirIterator entries(path, QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot);
        while (isWithinLimits() && entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString inner = QDir::cleanPath(entry.filePath());
            const bool isTool = entry.isDir() && !keepsTools && m_tools.contains(entry.fileName());
            // Neither is any part of what the blueprint's author has made.
            if (entry.fileName() == u"__pycache__" || (isTool && m_open.size() == 1))
                continue;
            addFile(entry);
            if (entry.isDir() ? isTool || !list(inner, keepsTools) : !m_files.contains(inner))
                m_omitted.insert(inner);
        }
        m_open.removeLast();
        return true;
    }

    QString m_home = QFileInfo(homePath()).canonicalFilePath();
    QStringList m_moduleFiles;
    QStringList m_tools;
    QSet<QString> m_files;
    QSet<QString> m_folders;
    QSet<QString> m_tops;
    QSet<QString> m_omitted;
    /// The folders being listed, which a symbolic link must not lead back into.
    QStringList m_open;
    int m_entries = 0;
    qint64 m_bytes = 0;
};

/// Of the blueprint's own files, and of these scripts.
QStringList textsOf(const dsl::Blueprint &blueprint, const QStringList &scripts)
{
    QStringList texts;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (!file.builtIn)
            texts.append(file.document->file()->text());
    }
    for (const QString &path : scripts) {
        if (const Result<SourceFilePtr> script = SourceFile::read(path))
            texts.append((*script)->text());
    }
    return texts;
}

Collector namedFiles(const dsl::Blueprint &blueprint, const QStringList &scripts,
                     const workflow::Extensions &extensions)
{
    Collector collector(extensions);
    collector.addFolder(QFileInfo(blueprint.resourcePath("plugins")));
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (!file.builtIn)
            collector.addNamedIn(file.document->file()->text(), blueprint);
    }
    for (const QString &path : collector.files() + scripts) {
        if (const Result<SourceFilePtr> script = SourceFile::read(path))
            collector.addNamedIn((*script)->text(), blueprint);
    }
    for (const QString &script : scripts)
        collector.addFile(QFileInfo(script));
    return collector;
}

bool holdsSecret(const QString &path, const secrets::Vault &vault)
{
    QFile file(path);
    return file.size() <= 2 * secrets::maxSecretBytes && file.open(QIODevice::ReadOnly)
           && vault.isRevealedBy(QString::fromUtf8(file.readAll()));
}

} // namespace

QList<dsl::ImportResult> RecordingResolver::resolve(const QList<dsl::ImportRequest> &requests)
{
    const QList<dsl::ImportResult> results = m_source.resolve(requests);
    for (qsizetype index = 0; index < requests.size(); ++index) {
        if (const dsl::ImportResult &result = results[index]) {
            m_imports.append(ValueMap{{"importer", requests[index].importerPath},
                                      {"address", requests[index].address},
                                      {"path", result->file->path()},
                                      {"built_in", result->builtIn},
                                      {"url", result->url},
                                      {"text", result->file->text()}});
        }
    }
    return results;
}

bool RecordingResolver::fileExists(const QString &path)
{
    if (m_scripts.contains(path))
        return true;
    const bool exists = m_source.fileExists(path);
    if (exists)
        m_scripts.append(path);
    return exists;
}

Result<Inventory> takeInventory(const dsl::Blueprint &blueprint, const QStringList &scripts,
                                const secrets::Vault &vault, const workflow::Extensions &extensions)
{
    Collector collector(extensions);
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (file.importer < 0 || file.address.startsWith(u"blueprint:"))
            collector.addFolder(QFileInfo(QFileInfo(file.document->file()->path()).path()));
    }
    const bool isPartial = !collector.isWithinLimits();
    if (isPartial)
        collector = namedFiles(blueprint, scripts, extensions);
    for (const QString &script : scripts)
        collector.addFile(QFileInfo(script));
    // A tool's folder is kept after all if it lies in one that a script downloads.
    if (!isPartial && !collector.inventory().omitted.isEmpty()) {
        for (const QString &text : textsOf(blueprint, scripts))
            collector.addDownloadedIn(text, blueprint);
    }
    if (!collector.isWithinLimits()) {
        return fail(Tr::tr("The files that this blueprint uses come to more than %1 files or %2 MB, which is "
                           "the most that a deployment keeps. Let a script fetch the large ones.")
                        .arg(maxSnapshotEntries)
                        .arg(maxSnapshotBytes >> 20));
    }
    Inventory inventory = collector.inventory();
    inventory.isPartial = isPartial;
    for (const QString &path : std::as_const(inventory.files)) {
        if (holdsSecret(path, vault))
            inventory.withheld.append(path);
    }
    if (!inventory.withheld.isEmpty()) {
        // A secret may be an ordinary word, so a file that is named is kept all the same.
        const QStringList named = namedFiles(blueprint, scripts, extensions).files();
        inventory.withheld.removeIf([&](const QString &path) { return named.contains(path); });
        inventory.files.removeIf([&](const QString &path) { return inventory.withheld.contains(path); });
    }
    return inventory;
}

QStringList filesBelow(const QStringList &folders, const workflow::Extensions &extensions)
{
    Collector collector(extensions);
    for (const QString &folder : folders)
        collector.addFolder(QFileInfo(folder));
    return collector.files();
}

QString pathInSnapshot(const QString &folder, const QString &original)
{
    QString path = QDir::cleanPath(original.startsWith(u':') ? "/built-in" + original.mid(1) : original);
    // Above `files` lie the deployment's secrets and state, and a script on any host may ask for a resource.
    static const QRegularExpression aboveRoot(R"(\A(/\.\.(?=/|\z))+)");
    path.remove(aboveRoot);
    return folder + "/files" + path;
}

bool haveSameContent(const QString &one, const QString &other)
{
    QFile first(one);
    QFile second(other);
    if (first.size() != second.size() || !first.open(QIODevice::ReadOnly)
        || !second.open(QIODevice::ReadOnly))
        return false;
    constexpr qint64 block = qint64(64) * 1024;
    for (qint64 left = first.size(); left > 0; left -= block) {
        const QByteArray bytes = first.read(block);
        if (bytes.isEmpty() || bytes != second.read(block))
            return false;
    }
    return true;
}

Result<> copyPrivately(const QString &from, const QString &to)
{
    QFile source(from);
    QDir().mkpath(QFileInfo(to).path());
    if (!source.copy(to))
        return fail(Tr::tr("%1 cannot be copied to %2: %3.").arg(from, to, source.errorString()));
    QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

Result<> writeSnapshot(const QString &folder, const store::Sources &sources, const Inventory &inventory)
{
    if (const Result<> written = store::writeSources(folder, sources); !written)
        return written;
    for (const QString &path : inventory.folders) {
        if (!QDir().mkpath(pathInSnapshot(folder, path)))
            return fail(Tr::tr("%1 cannot be written.").arg(pathInSnapshot(folder, path)));
    }
    for (const QString &path : inventory.files) {
        if (const Result<> copied = copyPrivately(path, pathInSnapshot(folder, path)); !copied)
            return copied;
    }
    return writeFolderRecord(folder, inventory);
}

namespace {

Result<> copyPart(const QString &from, const QString &to, const QString &part)
{
    for (QDirIterator entries(from + part, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString copy = to + entry.filePath().mid(from.size());
        if (!entry.isDir()) {
            if (const Result<> copied = copyPrivately(entry.filePath(), copy); !copied)
                return copied;
        } else if (!QDir().mkpath(copy)) {
            return fail(Tr::tr("%1 cannot be written.").arg(copy));
        }
    }
    return {};
}

} // namespace

Result<> copySnapshot(const QString &from, const QString &to)
{
    Result<> copied = copyPrivately(from + "/snapshot.json", to + "/snapshot.json");
    if (copied && QFileInfo::exists(from + "/folders.json"))
        copied = copyPrivately(from + "/folders.json", to + "/folders.json");
    if (copied)
        copied = copyPart(from, to, "/files");
    return copied ? copyChildren(from, to) : copied;
}

Result<> copyChildren(const QString &from, const QString &to)
{
    return copyPart(from, to, "/components");
}

} // namespace cyano::engine
