#include "core/plugins/terraform/variables.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDir>

namespace cyano::plugins::tf {

namespace {

Result<VariableFile> fromFile(const QDir &root, const QString &name,
                              const QMap<QString, QByteArray> &rendered)
{
    const QString path = QDir::cleanPath(root.filePath(name));
    if (rendered.contains(path))
        return VariableFile{{}, name, rendered[path]};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(
            Tr::tr("The tfvars file '%1' is not in the module's folder, or cannot be read.").arg(name));
    return VariableFile{{}, name, file.readAll()};
}

Result<VariableFile> fromFlag(const QString &assignment, const terraform::Module &module)
{
    const QString name = assignment.section(u'=', 0, 0);
    const QString value = assignment.section(u'=', 1);
    if (!assignment.contains(u'='))
        return fail(Tr::tr("The flag var takes NAME=VALUE."));
    const terraform::Definition *variable = module.find("var." + name);
    if (!variable)
        return fail(Tr::tr("The flag var sets '%1', which is not a variable of the module.").arg(name));
    // As on Terraform's command line, it is text unless the type asks for more.
    if (QStringList{"", "string", "number", "bool"}.contains(variable->item.text(u"type")))
        return VariableFile{{}, "flags_override.json", toJson(ValueMap{{name, value}})};
    return VariableFile{{}, "flags_override", QString(name + " = " + value + u'\n').toUtf8()};
}

} // namespace

Result<QList<VariableFile>> variableFiles(const Settings &settings, const RootModule &module,
                                          const QMap<QString, QByteArray> &rendered)
{
    const terraform::Module &main = module.configuration.modules.first();
    const QDir root(main.folder);
    QList<Result<VariableFile>> parts;
    if (const QString &name = settings.config["tfvars"].string(); !name.isEmpty())
        parts.append(fromFile(root, name, rendered));
    if (const Value &values = settings.config["variables"]; values.isTruthy())
        parts.append(
            VariableFile{{}, variablesFile, rendered.value(root.filePath(variablesFile), toJson(values))});
    for (const QString &flag : settings.flagsFor("variables")) {
        const QString value = flag.section(u'=', 1);
        parts.append(flag.startsWith(u"-var-file") ? fromFile(root, value, rendered) : fromFlag(value, main));
    }

    // They are read in the order of their names.
    QString last;
    for (const QString &own :
         root.entryList({"*.auto.tfvars", "*.auto.tfvars.json"}, QDir::Files | QDir::Hidden))
        last = std::max(last, QString(own + u'~'));
    QList<VariableFile> files;
    for (const Result<VariableFile> &part : std::as_const(parts)) {
        if (!part)
            return part.failure();
        const QString number = QString::number(files.size()).rightJustified(3, u'0');
        const QString ending = part->original.endsWith(u".json") ? QString(".json") : QString();
        files.append({last + "cyanotype_" + number + ".auto.tfvars" + ending, part->original, part->bytes});
    }
    return files;
}

} // namespace cyano::plugins::tf
