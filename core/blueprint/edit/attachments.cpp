#include "core/blueprint/edit/attachments.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/script_place.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace cyano::edit {

namespace {

constexpr int attachmentsVersion = 1;
constexpr qsizetype mostAttached = 500;

class Attacher
{
public:
    Attacher(Attachments &attachments, const dsl::Blueprint &blueprint, const UnsavedTexts &unsaved)
        : m_attachments(attachments), m_blueprint(blueprint), m_unsaved(unsaved)
    {
    }

    void addScript(const QString &written)
    {
        const QString path = QDir::cleanPath(m_blueprint.resourcePath(written));
        // A `blueprint:` import has a folder of its own, which the namespace leads to.
        const QString prefix =
            written.contains(u"--") ? QString(written.section("--", 0, -2) + "--") : QString();
        const QString base = m_blueprint.resourcePath(prefix);
        const QDir root(base.endsWith(u'/') ? base : m_blueprint.resourcePath({}));
        if (exists(path))
            m_attachments.scripts.insert(written, add(root, path, true));
        else if (QFileInfo(path).isDir() && staysInside(root.path(), root.relativeFilePath(path)))
            m_attachments.scripts.insert(written, addFolder(root, path));
    }

private:
    bool exists(const QString &path) const { return m_unsaved.contains(path) || QFileInfo(path).isFile(); }

    QString addFolder(const QDir &root, const QString &path)
    {
        AttachedFile folder{root.relativeFilePath(path) + u'/'};
        for (const QString &file : filesIn(root, path))
            folder.companions.append(add(root, file, false));
        if (m_attachments.files.size() < mostAttached)
            m_attachments.files.insert(folder);
        return folder.name;
    }

    /// At any depth, until they are more than can be attached. A copy of Terraform's state would have two
    /// modules own the same resources.
    QStringList filesIn(const QDir &root, const QString &folder) const
    {
        QStringList paths;
        if (!staysInside(root.path(), root.relativeFilePath(folder)))
            return paths;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext() && paths.size() <= mostAttached;) {
            const QString path = files.next();
            if (!files.fileName().contains(u".tfstate")
                && staysInside(root.path(), root.relativeFilePath(path)))
                paths.append(path);
        }
        paths.sort();
        return paths;
    }

    /// The folders that Ansible searches beside a playbook, or the modules that a Terraform file calls from
    /// outside its own folder.
    static QStringList foldersUsedBy(const QString &path, const QString &text)
    {
        static const QRegularExpression play(R"((?m)^[- ] +hosts:)");
        static const QRegularExpression call(R"re((?m)^[^#\n]*\bsource\s*=\s*"(\.\./[^"\n]+)")re");
        if (!path.endsWith(u".tf"))
            return text.contains(play) ? QStringList{"roles", "templates", "files", "group_vars"}
                                       : QStringList();
        QStringList folders;
        for (const QRegularExpressionMatch &match : call.globalMatch(text))
            folders.append(match.captured(1));
        return folders;
    }

    /// Gives its name, even if it cannot be read or is past the limits, so that a paste misses it.
    QString add(const QDir &root, const QString &path, bool isScript)
    {
        QString name = root.relativeFilePath(path);
        if (m_attachments.files.contains(name))
            return name;
        QFile file(path);
        const SourceFilePtr text = m_unsaved.value(path);
        if (m_attachments.files.size() >= mostAttached || file.size() > m_room
            || (!text && !file.open(QIODevice::ReadOnly)))
            return name;
        AttachedFile attached{name, text ? text->toBytes() : file.readAll(),
                              file.permissions().testFlag(QFile::ExeOwner)};
        m_room -= attached.bytes.size();
        m_attachments.files.insert(attached);
        if (isScript || isScriptName(path) || path.endsWith(u".tf")) {
            for (const QString &companion : companionsOf(root, path, QString::fromUtf8(attached.bytes)))
                attached.companions.append(add(root, companion, false));
            m_attachments.files.insert(attached);
        }
        return name;
    }

    /// What a script downloads, reads with `source` or imports, as far as it spells the names out.
    QStringList companionsOf(const QDir &root, const QString &script, QString text) const
    {
        static const QRegularExpression comment(R"((?m)^[ \t]*#.*)");
        static const QRegularExpression word(R"([\w./-]++)", QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression resource(
            R"re((?:download|get)[-_]resource[\w-]*[ \t(]+(?|"([^"\n]+)"|'([^'\n]+)'))re");
        static const QRegularExpression import(R"((?m)^[ \t]*(?:from|import)[ \t]+\.?(\w+))");
        text.remove(comment);
        QStringList names;
        for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
            if (match.capturedView().contains(u'.') || match.capturedView().contains(u'/'))
                names.append(match.captured());
        }
        for (const QRegularExpressionMatch &match : resource.globalMatch(text))
            names.append(match.captured(1));
        for (const QRegularExpressionMatch &match : import.globalMatch(text))
            names.append(match.captured(1) + ".py");
        names.removeDuplicates();

        QStringList paths;
        for (const QString &name : std::as_const(names)) {
            // `$(dirname "$0")/common.sh` is seen from its slash on.
            for (const QString &folder : {root.path(), QFileInfo(script).path()}) {
                const QString path = QDir::cleanPath(folder + u'/' + name);
                if (path != script && exists(path) && staysInside(root.path(), root.relativeFilePath(path))
                    && !isBlueprintFile(path))
                    paths.append(path);
            }
        }
        for (const QString &folder : foldersUsedBy(script, text))
            paths += filesIn(root, QDir::cleanPath(QFileInfo(script).path() + u'/' + folder));
        paths.removeIf([](const QString &path) { return path.contains(u".tfstate"); });
        paths.removeDuplicates();
        return paths;
    }

    bool isBlueprintFile(const QString &path) const
    {
        return std::ranges::any_of(m_blueprint.files, [&](const dsl::BlueprintFile &file) {
            return file.document->file()->path() == path;
        });
    }

    Attachments &m_attachments;
    const dsl::Blueprint &m_blueprint;
    const UnsavedTexts &m_unsaved;
    qint64 m_room = maxFileBytes;
};

class ScriptPlacer
{
public:
    ScriptPlacer(const Attachments &attachments, const QString &folder, const UnsavedTexts &unsaved)
        : m_attachments(attachments), m_folder(folder), m_unsaved(unsaved)
    {
    }

    /// Gives its path from the folder.
    Result<QString> placeScript(const QString &name)
    {
        const bool isHome =
            !m_attachments.origin.isEmpty() && QFileInfo(m_attachments.origin).dir() == m_folder;
        const QFileInfo here(m_folder.filePath(name));
        const AttachedFile *file = m_attachments.files.find(name);
        if ((isHome || !file) && (name.endsWith(u'/') ? here.isDir() : here.isFile()))
            return QDir::cleanPath(name);
        if (!file)
            return notCopied(name);
        if (name.endsWith(u'/'))
            return placeFolder(*file);
        const QString base = QFileInfo(name).fileName();
        for (const QString &wanted : {name, QString("scripts/" + base), base}) {
            if (!staysInside(m_folder.path(), wanted))
                continue;
            const QString suffix = QFileInfo(wanted).suffix();
            const QString ending = suffix.isEmpty() ? suffix : QString(u'.' + suffix);
            const QString place = unusedName(wanted.chopped(ending.size()),
                                             [&](const QString &stem) {
                                                 return stateOf(stem + ending, *file) == State::Different;
                                             })
                                  + ending;
            if (const Result<> brought = bring(*file, place); !brought)
                return brought.failure();
            return place;
        }
        return fail(
            Tr::tr("Nothing was pasted, because the script %1 has no place inside this blueprint's folder.")
                .arg(name));
    }

    QList<NewFile> files;

private:
    enum class State { Free, Same, Different };

    static Failure<QString> notCopied(const QString &name)
    {
        return fail(
            Tr::tr(
                "Nothing was pasted, because %1 could not be copied with the nodes. It cannot be read, or "
                "the files are more than %2 or larger than 16 MB. Copy it into this blueprint's folder first.")
                .arg(name)
                .arg(mostAttached));
    }

    /// It is never mixed with another folder: one that differs makes it take a number.
    Result<QString> placeFolder(const AttachedFile &folder)
    {
        QList<AttachedFile> contents;
        for (const QString &name : folder.companions) {
            const AttachedFile *file = m_attachments.files.find(name);
            if (!file || !name.startsWith(folder.name))
                return notCopied(name);
            contents.append(*file);
            contents.last().companions.removeIf(
                [&](const QString &each) { return each.startsWith(folder.name); });
        }
        const auto pathIn = [&](const QString &place, const AttachedFile &file) -> QString {
            return place + u'/' + file.name.mid(folder.name.size());
        };
        const QString place = unusedName(folder.name.chopped(1), [&](const QString &each) {
            return QFileInfo::exists(m_folder.filePath(each))
                   && std::ranges::any_of(contents, [&](const AttachedFile &file) {
                          return stateOf(pathIn(each, file), file) != State::Same;
                      });
        });
        for (const AttachedFile &file : std::as_const(contents)) {
            if (!staysInside(m_folder.path(), pathIn(place, file))) {
                return fail(
                    Tr::tr("Nothing was pasted, because %1 would lie outside this blueprint's folder.")
                        .arg(file.name));
            }
            if (const Result<> brought = bring(file, pathIn(place, file)); !brought)
                return brought.failure();
        }
        return place;
    }

    State stateOf(const QString &name, const AttachedFile &file) const
    {
        const NewFile wanted{QDir::cleanPath(m_folder.filePath(name)), file.bytes};
        const auto state = [](bool isSame) { return isSame ? State::Same : State::Different; };
        if (const auto planned = std::ranges::find(files, wanted.path, &NewFile::path);
            planned != files.end())
            return state(planned->bytes == file.bytes);
        if (const SourceFilePtr text = m_unsaved.value(wanted.path))
            return state(text->toBytes() == file.bytes);
        const QFileInfo info(wanted.path);
        return info.exists() || info.isSymLink() ? state(wanted.isOnDisk()) : State::Free;
    }

    Result<> bring(const AttachedFile &file, const QString &place)
    {
        // A script that is here already goes on using the files that it has here.
        const bool isNew = stateOf(place, file) == State::Free;
        if (isNew)
            files.append({m_folder.filePath(place), file.bytes, file.isExecutable});
        for (const QString &name : file.companions) {
            const AttachedFile *companion = m_attachments.files.find(name);
            if (!companion && !QFileInfo::exists(m_folder.filePath(name)))
                return notCopied(name);
            const State state = companion ? stateOf(name, *companion) : State::Same;
            if (state == State::Same || (state == State::Different && !isNew))
                continue;
            if (state == State::Different) {
                return fail(
                    Tr::tr("Nothing was pasted, because the script %1 uses %2, and this blueprint has a "
                           "different file of that name. Rename one of the two first.")
                        .arg(file.name, name));
            }
            if (!staysInside(m_folder.path(), name)) {
                return fail(
                    Tr::tr("Nothing was pasted, because the script %1 uses %2, which would lie outside "
                           "this blueprint's folder.")
                        .arg(file.name, name));
            }
            if (const Result<> brought = bring(*companion, name); !brought)
                return brought;
        }
        return {};
    }

    const Attachments &m_attachments;
    QDir m_folder;
    const UnsavedTexts &m_unsaved;
};

} // namespace

QByteArray Attachments::toBytes() const
{
    QJsonObject importsJson;
    for (const auto &[address, needs] : imports.asKeyValueRange()) {
        QJsonArray pairs;
        for (const Need &need : needs)
            pairs.append(QJsonArray{need.section, need.name});
        importsJson.insert(address, pairs);
    }
    QJsonObject scriptsJson;
    for (const auto &[written, name] : scripts.asKeyValueRange())
        scriptsJson.insert(written, name);
    QJsonArray filesJson;
    for (const AttachedFile &file : files) {
        filesJson.append(QJsonObject{{"name", file.name},
                                     {"content", QString::fromLatin1(file.bytes.toBase64())},
                                     {"executable", file.isExecutable},
                                     {"companions", QJsonArray::fromStringList(file.companions)}});
    }
    return QJsonDocument(QJsonObject{{"version", attachmentsVersion},
                                     {"origin", origin},
                                     {"imports", importsJson},
                                     {"scripts", scriptsJson},
                                     {"files", filesJson}})
        .toJson(QJsonDocument::Compact);
}

Result<Attachments> Attachments::fromBytes(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return Attachments();
    const QJsonObject json =
        bytes.size() > 2 * maxFileBytes ? QJsonObject() : QJsonDocument::fromJson(bytes).object();
    const QJsonArray filesJson = json["files"].toArray();
    if (json["version"].toInt() != attachmentsVersion || filesJson.size() > mostAttached)
        return fail(Tr::tr(
            "The clipboard is damaged, or comes from another version of Cyanotype. Copy the nodes again."));
    Attachments attachments{json["origin"].toString()};
    const QJsonObject importsJson = json["imports"].toObject();
    for (const QString &address : importsJson.keys()) {
        for (const QJsonValue pair : importsJson[address].toArray())
            attachments.imports[address].append({pair[0].toString(), pair[1].toString()});
    }
    const QJsonObject scriptsJson = json["scripts"].toObject();
    for (const QString &written : scriptsJson.keys())
        attachments.scripts.insert(written, scriptsJson[written].toString());
    for (const QJsonValue file : filesJson) {
        attachments.files.insert(
            {file["name"].toString(), QByteArray::fromBase64(file["content"].toString().toLatin1()),
             file["executable"].toBool(), file["companions"].toVariant().toStringList()});
    }
    return attachments;
}

void attachScripts(Attachments &attachments, const dsl::Blueprint &blueprint, const QStringList &scripts,
                   const UnsavedTexts &unsaved)
{
    Attacher attacher(attachments, blueprint, unsaved);
    for (const QString &script : scripts)
        attacher.addScript(script);
}

Result<PlacedScripts> placeScripts(const Attachments &attachments, const QStringList &scripts,
                                   const QString &folder, const UnsavedTexts &unsaved)
{
    ScriptPlacer placer(attachments, folder, unsaved);
    QHash<QString, QString> moved;
    for (const QString &written : scripts) {
        if (!attachments.scripts.contains(written))
            continue;
        const Result<QString> place = placer.placeScript(attachments.scripts.value(written));
        if (!place)
            return place.failure();
        if (*place != QDir::cleanPath(written))
            moved.insert(written, *place);
    }
    return PlacedScripts{placer.files, moved};
}

} // namespace cyano::edit
