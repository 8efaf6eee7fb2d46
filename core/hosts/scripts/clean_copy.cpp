#include "core/hosts/scripts/clean_copy.h"

#include "core/deployment/engine/snapshot.h"
#include "core/hosts/scripts/script_text.h"
#include "core/system/platform/replace_file.h"

#include <QDirIterator>

#include <filesystem>

namespace cyano::scripts {

namespace {

Result<> link(const QString &original, const QString &twin)
{
    const std::filesystem::path from = QFile::encodeName(original).toStdString();
    const std::filesystem::path to = QFile::encodeName(twin).toStdString();
    std::error_code error;
    if (std::filesystem::equivalent(from, to, error))
        return {};
    QFile::remove(twin);
    std::filesystem::create_hard_link(from, to, error);
    return error ? engine::copyPrivately(original, twin) : Result<>();
}

} // namespace

CleanCopy::CleanCopy(const QString &original) : m_original(original + u'/'), m_twin(original + "-clean/") {}

Result<QString> CleanCopy::script(const QString &file)
{
    const QString path = QDir::cleanPath(file);
    // A snapshot that has been restored from elsewhere may have lost its modes.
    if (!QFileInfo(path).isExecutable())
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    scan();
    if (!isWindowsScript(path))
        addScript(path);
    if (const Result<> updated = update(); !updated)
        return updated.failure();
    return m_unclean.isEmpty() ? path : twinOf(path);
}

Result<QString> CleanCopy::resource(const QString &path)
{
    scan();
    return m_unclean.contains(QDir::cleanPath(path)) ? script(path) : path;
}

void CleanCopy::learnFrom(const QByteArray &script)
{
    for (const QString &name : sourcedNames(script)) {
        scan();
        for (const QString &path : m_files.values(name)) {
            if (!isWindowsScript(path))
                addScript(path);
        }
    }
}

QString CleanCopy::topOf(const QString &path) const
{
    return covers(path) ? m_original : path.startsWith(m_twin) ? m_twin : QString();
}

void CleanCopy::scan()
{
    if (std::exchange(m_isScanned, true))
        return;
    for (QDirIterator entries(m_original.chopped(1), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir())
            m_folders.append(entry.filePath());
        else
            m_files.insert(entry.fileName(), entry.filePath());
    }
    for (const QString &path : std::as_const(m_files)) {
        if (looksLikeScript(path))
            addScript(path);
    }
}

void CleanCopy::addScript(const QString &path)
{
    if (m_scripts.contains(path))
        return;
    m_scripts.insert(path);
    const QByteArray text = scriptText(path);
    if (cleaned(text) != text) {
        m_unclean.insert(path);
        m_unwritten.append(path);
    }
    learnFrom(text);
}

Result<> CleanCopy::update()
{
    if (!m_unwritten.isEmpty() && !m_isLinked) {
        for (const QString &folder : std::as_const(m_folders))
            QDir().mkpath(twinOf(folder));
        for (const QString &path : std::as_const(m_files)) {
            if (const Result<> linked = m_unclean.contains(path) ? Result<>() : link(path, twinOf(path));
                !linked)
                return linked;
        }
        m_isLinked = true;
    }
    for (; !m_unwritten.isEmpty(); m_unwritten.removeLast()) {
        const QString twin = twinOf(m_unwritten.last());
        const QByteArray text = cleaned(scriptText(m_unwritten.last()));
        // It is replaced, not written over, since it may be a link to the original.
        if (!QFileInfo::exists(twin) || scriptText(twin) != text) {
            if (const Result<> written = platform::replaceFile(twin, text, platform::Readers::OwnerOnly);
                !written)
                return written;
        }
        QFile::setPermissions(twin, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return {};
}

} // namespace cyano::scripts
