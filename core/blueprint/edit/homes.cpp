#include "core/blueprint/edit/homes.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"

#include <QFileInfo>

namespace cyano::edit {

const Value *Home::value() const
{
    const yaml::Node *root = document().root();
    return root ? yaml::valueAt(root->value, path) : nullptr;
}

QList<Home> homesOf(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    const QString &section = definition.at(0).string();
    const QString &name = definition.at(1).string();
    QList<Home> homes;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const QString written = name.startsWith(file.prefix) ? name.mid(file.prefix.size()) : name;
        if (nameInBlueprint(file, written) == name && file.document->value()[section].contains(written))
            homes.append({&file, {section, written}});
    }
    return homes;
}

Home homeOf(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    const QList<Home> homes =
        path.size() < 2 || !path[1].isString() ? QList<Home>() : homesOf(blueprint, path);
    if (homes.isEmpty())
        return {&blueprint.files.first(), path};
    if (path[0] == "node_templates" && path.value(2) == "relationships" && path.value(3).isInteger()) {
        qint64 index = path[3].toInteger();
        for (const Home &home : homes) {
            const qsizetype count = (*home.value())["relationships"].list().size();
            if (index < count)
                return {home.file, home.path + yaml::Path{path[2], index} + path.mid(4)};
            index -= count;
        }
    }
    // The other templates of a node only add relationships, and a later `cloudify.` type replaces an earlier,
    // as any later definition does in Dell's dialects.
    const auto typed =
        std::ranges::find_if(homes, [](const Home &each) { return each.value()->contains("type"); });
    Home home = path[0] == "node_templates" && typed != homes.end() ? *typed
                : path[1].string().startsWith(u"cloudify.") || blueprint.dialect != dsl::Dialect::Cloudify
                    ? homes.last()
                    : homes.first();
    home.path += path.mid(2);
    return home;
}

EditResult editAtHome(const dsl::Blueprint &blueprint, const yaml::Path &path,
                      const std::function<Result<TextEdits>(const Home &)> &edit)
{
    const Home home = homeOf(blueprint, path);
    if (const Result<> editable = checkFileEditable(*home.file); !editable)
        return editable.failure();
    return inFile(blueprint, *home.file, edit(home));
}

QString nameInBlueprint(const dsl::BlueprintFile &file, const QString &written)
{
    return file.isBaseTypes || dsl::dialectOf(written) ? written : QString(file.prefix + written);
}

Result<QString> nameInFile(const dsl::BlueprintFile &file, const QString &name)
{
    if (file.prefix.isEmpty() || dsl::dialectOf(name))
        return name;
    if (name.startsWith(file.prefix) && name != file.prefix)
        return name.mid(file.prefix.size());
    return fail(Tr::tr("%1 is imported under a namespace, so it can only use names that start with '%2'. "
                       "It cannot use '%3'.")
                    .arg(QFileInfo(file.document->file()->path()).fileName(), file.prefix, name));
}

bool isSameFile(const dsl::BlueprintFile &a, const dsl::BlueprintFile &b)
{
    const SourceFile &first = *a.document->file();
    const SourceFile &second = *b.document->file();
    // The disk is asked only about files with one text.
    return first.path() == second.path()
           || (first.text() == second.text() && QFileInfo::exists(first.path())
               && QFileInfo(first.path()) == QFileInfo(second.path()));
}

QList<const dsl::BlueprintFile *> importsOf(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file)
{
    QList<const dsl::BlueprintFile *> imports;
    for (const dsl::BlueprintFile &each : blueprint.files) {
        if (isSameFile(each, file))
            imports.append(&each);
    }
    return imports;
}

QList<const dsl::BlueprintFile *> editableFiles(const dsl::Blueprint &blueprint)
{
    QList<const dsl::BlueprintFile *> files;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (checkFileEditable(file) && importsOf(blueprint, file).first() == &file)
            files.append(&file);
    }
    return files;
}

QStringList twinsOf(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    const Home home = homeOf(blueprint, definition);
    QStringList twins;
    for (const dsl::BlueprintFile *file : importsOf(blueprint, *home.file))
        twins.append(nameInBlueprint(*file, home.path.at(1).string()));
    twins.removeAll(definition.at(1).string());
    twins.removeDuplicates();
    return twins;
}

} // namespace cyano::edit
