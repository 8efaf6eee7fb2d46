#include "core/hosts/scripts/script_facts.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::scripts {

namespace {

/// As Python's `json.dumps` writes it, with all but ASCII escaped.
QByteArray asciiJson(const Value &value)
{
    QByteArray json;
    for (const QChar character : QString::fromUtf8(toJson(value))) {
        if (character.unicode() < 0x80)
            json += character.toLatin1();
        else
            json += "\\u" + QByteArray::number(character.unicode(), 16).rightJustified(4, '0');
    }
    return json;
}

} // namespace

bool isUrl(const QString &scriptPath)
{
    return scriptPath.startsWith(u"http://") || scriptPath.startsWith(u"https://");
}

bool isOutsideBlueprint(const QString &scriptPath)
{
    return scriptPath.startsWith(u"file://") || scriptPath.startsWith(u'/');
}

QString scriptFile(const engine::Site &site, const QString &scriptPath)
{
    const QString scheme = "file://";
    if (scriptPath.startsWith(scheme))
        return scriptPath.mid(scheme.size());
    return scriptPath.startsWith(u'/') ? scriptPath : site.resourceFile(scriptPath);
}

bool runsAsPython(const QString &scriptPath, const Value &process)
{
    return process["eval_python"].toBool(scriptPath.endsWith(u".py", Qt::CaseInsensitive));
}

QString interpreterOf(const QString &file)
{
    static const QRegularExpression firstLine(R"(\A\x{FEFF}?#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?(\S+))");
    QFile script(file);
    return script.open(QIODevice::ReadOnly)
               ? firstLine.match(QString::fromUtf8(script.readLine(256))).captured(1)
               : QString();
}

QString shellOptionsOf(const QString &file)
{
    static const QRegularExpression flags(R"(\A#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?\S+[ \t]+(-[^\n]+))");
    static const QRegularExpression option(R"((?<!\S)-([aefuvxBCEhT]*)(o\s+[a-z]+)?(?!\S))");
    QFile script(file);
    const QString line =
        script.open(QIODevice::ReadOnly) ? QString::fromUtf8(script.readLine(256)) : QString();
    QString commands;
    for (const QRegularExpressionMatch &match : option.globalMatch(flags.match(line).captured(1))) {
        if (match.capturedLength() > 1)
            commands += "set " + match.captured() + u'\n';
    }
    return commands;
}

bool isShell(const QString &interpreter)
{
    return QStringList{"", "sh", "bash", "dash", "ksh"}.contains(QFileInfo(interpreter).fileName());
}

QString moduleFile(const QString &folder, const engine::Site &site)
{
    const QString stem =
        folder + u'/' + site.operation.implementation.section(u'.', 0, -2).replace(u'.', u'/');
    return QFileInfo::exists(stem + ".py") ? QString(stem + ".py") : QString(stem + "/__init__.py");
}

QString pluginFolder(const engine::Site &site)
{
    const dsl::Plugin *plugin = site.revision.blueprint->plugins.find(site.operation.plugin);
    if (!plugin)
        return {};
    for (const QString &name : {plugin->source, plugin->name, plugin->packageName}) {
        const QString folder = site.resourceFile("plugins/" + name);
        if (!name.isEmpty() && QFileInfo::exists(moduleFile(folder, site)))
            return folder;
    }
    return {};
}

ValueMap inputVariables(const Value &inputs)
{
    ValueMap variables = inputs.map();
    for (const char *own : {"script_path", "script_source", "process", "ssl_cert_content", "ctx"})
        variables.remove(QString::fromLatin1(own));
    return variables;
}

QByteArray asVariable(const Value &value)
{
    return value.isBool() || !value.isScalar() ? asciiJson(value) : value.toPythonString().toUtf8();
}

QString variableProblem(const QString &name, const QByteArray &value)
{
    // What Linux allows.
    constexpr qsizetype longestVariable = 128 * 1024 - 1;
    if (!value.contains('\0') && name.size() + value.size() < longestVariable)
        return {};
    return Tr::tr("Its input '%1' is over 128 KB or holds a NUL, so it cannot be put in the environment. A "
                  "Python script can take it.")
        .arg(name);
}

} // namespace cyano::scripts
