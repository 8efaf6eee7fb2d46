#include "ui/shell/window/starters.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/yaml/document.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace cyano::ui {

namespace {

const QString mainFileName = QStringLiteral("blueprint.yaml");

Value readYaml(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    return file ? yaml::Document::parse(*file)->value() : Value();
}

/// The value of a top-level key, as it is written. Built-in blueprints are regular enough to need no parser,
/// which must not run on the GUI thread.
QString sectionOfBuiltIn(const QString &text, const QString &key)
{
    return QRegularExpression("(?m)^" + key + R"(: ?>?(.*(?:\n .*)*))").match(text).captured(1).simplified();
}

/// What is built in is written in Cloudify's dialect.
QByteArray contentsIn(dsl::Dialect dialect, QFile &source)
{
    if (dialect == dsl::Dialect::Cloudify || !source.fileName().endsWith(mainFileName))
        return source.readAll();
    QString text = QString::fromUtf8(source.readAll());
    text.replace(sectionOfBuiltIn(text, "tosca_definitions_version"), dsl::newestLanguage(dialect).name);
    for (const QString &word : sectionOfBuiltIn(text, "imports").split(u' ', Qt::SkipEmptyParts)) {
        if (word != u"-")
            text.replace(word, dsl::importIn(dialect, word));
    }
    return dsl::textIn(dialect, text).toUtf8();
}

QString iconOfExample(const QString &folder)
{
    static const QHash<QString, QString> icons{
        {"ansible", "script"},        {"aws", "network"},       {"cloudstack", "router"},
        {"components", "component"},  {"hello", "web-server"},  {"kubernetes", "cluster"},
        {"openstack", "server"},      {"ordering", "step"},     {"terraform-aws", "module"},
        {"terraform-azure", "group"}, {"terraform-gcp", "code"}};
    return icons.value(folder, "play");
}

} // namespace

QList<Starter> templates()
{
    return {
        {Tr::tr("Empty"), Tr::tr("Only the base types are imported"), ":/templates/empty", "file"},
        {Tr::tr("Application on this machine"), Tr::tr("A host and an application, with scripts to fill in"),
         ":/templates/application", "application"},
        {Tr::tr("OpenStack server"), Tr::tr("A server on its own network, with a floating IP"),
         ":/templates/openstack", "server"},
    };
}

QList<Starter> examples()
{
    QList<Starter> found;
    for (const QFileInfo &folder : QDir(":/examples").entryInfoList(QDir::Dirs, QDir::Name)) {
        const Result<SourceFilePtr> file = SourceFile::read(QDir(folder.filePath()).filePath(mainFileName));
        const QString description = file ? sectionOfBuiltIn((*file)->text(), "description") : QString();
        const qsizetype fullStop = description.indexOf(u". ");
        QString title = folder.fileName().replace(u'-', u' ').replace("stack", "Stack");
        title.replace(" aws", " on aws")
            .replace("aws", "AWS")
            .replace(" gcp", " on GCP")
            .replace(" azure", " on Azure");
        title[0] = title[0].toUpper();
        found.append({title, fullStop < 0 ? description : description.left(fullStop + 1), folder.filePath(),
                      iconOfExample(folder.fileName())});
    }
    return found;
}

Result<QString> copyStarter(const QString &from, const QString &to, dsl::Dialect dialect)
{
    const QDir target(to);
    if (!target.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        return fail(Tr::tr("%1 exists already, and is not empty.").arg(friendlyPath(to)));
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile source(files.next());
        QFile copy(target.filePath(QDir(from).relativeFilePath(source.fileName())));
        if (!QDir().mkpath(QFileInfo(copy).path()))
            return fail(Tr::tr("The folder %1 cannot be made.").arg(friendlyPath(to)));
        // QFile::copy() would make the copy read-only, as what is built in is.
        if (!source.open(QIODevice::ReadOnly) || !copy.open(QIODevice::NewOnly)
            || copy.write(contentsIn(dialect, source)) < 0 || !copy.flush()) {
            const QString reason = copy.errorString();
            QDir(to).removeRecursively();
            return fail(Tr::tr("%1 cannot be written: %2.").arg(friendlyPath(copy.fileName()), reason));
        }
    }
    return target.filePath(mainFileName);
}

QString unusedFolder(const QString &parent, const QString &name)
{
    QString path = QDir(parent).filePath(name);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = QDir(parent).filePath(name + u'-' + QString::number(number));
    return path;
}

QStringList blueprintsIn(const QString &folder)
{
    if (QDir(folder).exists(mainFileName))
        return {QDir(folder).filePath(mainFileName)};
    QStringList found;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name)) {
        if (readYaml(file.filePath()).contains("node_templates"))
            found.append(file.filePath());
    }
    return found;
}

bool isBlueprintFile(const QString &path)
{
    const Value sections = QDir::match("*.yaml *.yml", QFileInfo(path).fileName()) ? readYaml(path) : Value();
    return sections.contains("tosca_definitions_version") || sections.contains("node_templates");
}

QString friendlyPath(const QString &path)
{
    const QString home = QDir::homePath();
    return QDir::toNativeSeparators((path + u'/').startsWith(home + u'/') ? u'~' + path.mid(home.size())
                                                                          : path);
}

QString typedPath(const QString &text)
{
    const QString typed = QDir::fromNativeSeparators(text.trimmed());
    return QDir::home().absoluteFilePath((typed + u'/').startsWith(u"~/") ? typed.mid(2) : typed);
}

} // namespace cyano::ui
