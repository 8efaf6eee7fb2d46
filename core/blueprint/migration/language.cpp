#include "core/blueprint/migration/language.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/components.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/versions.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/plugin_imports.h"
#include "core/blueprint/migration/mentions.h"
#include "core/blueprint/migration/type_names.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::migration {

namespace {

using dsl::Dialect;

struct Found
{
    yaml::Path path;
    /// For an item of a list, the name is empty.
    Entry entry;
};

/// The values that a pattern leads to. In it `*` is any key or item, and `a|b` either key.
QList<Found> findAll(const Value &root, const QString &pattern)
{
    QList<Found> level{{{}, {{}, root}}};
    for (const QString &step : pattern.split(u'/')) {
        const QStringList keys = step.split(u'|');
        QList<Found> next;
        for (const auto &[path, parent] : std::as_const(level)) {
            for (const Entry &entry : parent.value.map()) {
                if (step == u"*" || keys.contains(entry.name))
                    next.append({yaml::Path(path) << entry.name, entry});
            }
            for (int i = 0; step == u"*" && i < parent.value.list().size(); ++i)
                next.append({yaml::Path(path) << i, {{}, parent.value.list().at(i)}});
        }
        level = next;
    }
    return level;
}

constexpr const char *typesAsKeys = "data_types|node_types|relationships|policy_types|policy_triggers/*";

constexpr const char *interfacesAsKeys[] = {
    "node_types|relationships|node_templates/*/interfaces|source_interfaces|target_interfaces/*",
    "node_templates/*/relationships/*/source_interfaces|target_interfaces/*",
};

constexpr const char *typesAsValues[] = {
    "data_types|node_types|relationships/*/derived_from",
    "data_types|node_types|relationships|plugins/*/properties|runtime_properties/*/type|item_type",
    "node_types|relationships/*/interfaces|source_interfaces|target_interfaces/*/*/inputs/*/type|item_type",
    "inputs/*/type|item_type",
    "workflows/*/parameters/*/type|item_type",
    "node_templates|policies/*/type",
    "node_templates/*/relationships/*/type",
    "groups/*/policies/*/type",
    "groups/*/policies/*/triggers/*/type",
};

/// They shape the form that asks for the inputs, and Cloudify refuses them.
constexpr const char *keysOfDell[] = {
    "input_groups",
    "inputs/*/allow_update|only_with|exclusive_with",
    "inputs/*/display/group|index",
    "inputs/*/constraints/*/error_message",
    "workflows/*/parameters/*/constraints/*/error_message",
    "workflows/*/parameters/*/display_label|hidden",
    "data_types|node_types|relationships/*/properties/*/item_type|constraints|display_label|hidden",
};

class DialectChange
{
public:
    DialectChange(Work &work, const dsl::Language &target, const TypeNames &types)
        : m_work(work), m_blueprint(work.original()), m_target(target), m_types(types)
    {
    }

    /// Whether a file has anything that only another dialect than the target writes.
    bool hasOtherDialect(const yaml::Document &document) const
    {
        const Value root = document.value();
        const auto isOtherName = [this](const NewName &name) {
            // In Cloudify's language, an author may give an interface any name.
            return !name.isInterface || m_target.dialect != Dialect::Cloudify
                   || name.text.endsWith(u"lifecycle");
        };
        const auto isOtherImport = [this](const WrittenImport &line) {
            return dsl::importIn(m_target.dialect, line.address) != line.address;
        };
        const auto isUsed = [&](const char *pattern) {
            return !findAll(root, QString::fromLatin1(pattern)).isEmpty();
        };
        return (root.contains("tosca_definitions_version") && dsl::dialectOfFile(root) != m_target.dialect)
               || std::ranges::any_of(newNamesIn(document), isOtherName)
               || std::ranges::any_of(importsIn(document), isOtherImport)
               || (m_target.dialect == Dialect::Cloudify && std::ranges::any_of(keysOfDell, isUsed));
    }

    void respellNames(const yaml::Document &document)
    {
        for (const NewName &name : newNamesIn(document))
            m_work.respell(name.range, name.text);
    }

    /// While some files are migrated and others are not, an operation's plugin may not compile.
    void respellTasksOfLostPlugins(const yaml::Document &document)
    {
        for (const char *pattern : interfacesAsKeys) {
            for (const Found &found : findAll(document.value(), QString::fromLatin1(pattern) + "/*")) {
                const Value &operation = found.entry.value;
                const Value &task = operation.isMap() ? operation["implementation"] : operation;
                const QString plugin = task.string().section(u'.', 0, 0);
                const dsl::Plugin *known = m_blueprint.plugins.find(plugin);
                const dsl::BlueprintFile *file = known ? m_blueprint.fileOf(known->range) : nullptr;
                if ((plugin == u"keys" || plugin == u"cloudinit") && (!file || file->builtIn))
                    m_work.respell(task.range(), dsl::textIn(m_target.dialect, task.string()));
            }
        }
    }

    /// Dell's utilities plugin has other names for its modules.
    void respellTasks()
    {
        const auto respellAll = [this](const dsl::Operations &operations) {
            for (const dsl::Operation &operation : operations) {
                const dsl::Plugin *plugin = m_blueprint.plugins.find(operation.plugin);
                const dsl::BlueprintFile *file = plugin ? m_blueprint.fileOf(plugin->range) : nullptr;
                const QString &written = operation.mapping.string();
                if (!file || !file->builtIn || !written.endsWith(u'.' + operation.implementation))
                    continue;
                const QString task = written.chopped(operation.implementation.size())
                                     + dsl::cloudifyImplementation(operation.implementation);
                m_work.respell(operation.mapping.range(), dsl::textIn(m_target.dialect, task));
            }
        };
        const auto respellBoth = [&](const auto &relationship) {
            respellAll(relationship.sourceOperations);
            respellAll(relationship.targetOperations);
        };
        for (const dsl::NodeType &type : m_blueprint.nodeTypes)
            respellAll(type.operations);
        std::ranges::for_each(m_blueprint.relationshipTypes, respellBoth);
        for (const dsl::Node &node : m_blueprint.nodes) {
            respellAll(node.operations);
            std::ranges::for_each(node.relationships, respellBoth);
        }
    }

    void respellImports(const yaml::Document &document)
    {
        for (const WrittenImport &line : importsIn(document)) {
            const auto file =
                std::ranges::find(m_blueprint.files, line.address, &dsl::BlueprintFile::address);
            const bool isBaseTypes = file != m_blueprint.files.end() && file->isBaseTypes;
            const QString asPlugin = library::pluginImportAt(line.address);
            QString address = dsl::importIn(m_target.dialect, line.address);
            if (m_target.dialect != Dialect::Cloudify && library::isUrl(line.address)) {
                if (isBaseTypes || library::builtInFileAt(line.address).endsWith(u"/types.yaml"))
                    address = dsl::dialectInfo(m_target.dialect).baseTypes;
                else if (!asPlugin.isEmpty())
                    address = dsl::importIn(m_target.dialect, asPlugin);
            }
            m_work.respell(line.range, line.prefix + address);
            if (address == line.address)
                noteKeptImport(line, file == m_blueprint.files.end() ? nullptr : &*file);
            else if (address.startsWith(u"plugin:") && (line.address.contains(u'?') || !asPlugin.isEmpty()))
                m_work.note(Leftover::Kind::Loss, line.range,
                            Tr::tr("The import '%1' becomes '%2', with no version, since the dialects number "
                                   "their plugins differently.")
                                .arg(line.address, address));
        }
    }

    void noteCallsOfDell(const yaml::Document &document)
    {
        const QStringList known = dsl::functionNames(m_target.dialect);
        dsl::forEachFunctionCall(dsl::withDialectCalls(document.value()), [&](const dsl::FunctionCall &call) {
            if (const QString name = dsl::functionName(call.function); !known.contains(name)) {
                m_work.note(Leftover::Kind::Error, call.call.range(),
                            Tr::tr("%1 has no function '%2', and would take this call for plain data.")
                                .arg(m_target.name, name));
            }
        });
    }

    void noteDataThatBecomesCalls(const yaml::Document &document)
    {
        const QStringList known = dsl::functionNames(Dialect::Cloudify);
        dsl::forEachFunctionCall(dsl::withDialectCalls(document.value()), [&](const dsl::FunctionCall &call) {
            if (const QString name = dsl::functionName(call.function); !known.contains(name)) {
                m_work.note(
                    Leftover::Kind::Loss, call.call.range(),
                    Tr::tr("This mapping is plain data now, but %1 takes it for a call of its function "
                           "'%2'. To keep it as data, rename its key or add a second one.")
                        .arg(m_target.name, name));
            }
        });
    }

    /// Dell's dialects read every prefix of an interface as their own.
    void noteInterfacesThatLoseTheirPrefix(const yaml::Document &document)
    {
        for (const char *pattern : interfacesAsKeys) {
            for (const Found &found : findAll(document.value(), QString::fromLatin1(pattern))) {
                const QString &name = found.entry.name;
                if (dsl::cloudifyName(name) != name && !name.endsWith(u"lifecycle")) {
                    m_work.note(
                        Leftover::Kind::Loss, found.entry.keyRange,
                        Tr::tr("%1 takes your interface '%2' for '%3', and migrating back gives it that "
                               "name.")
                            .arg(m_target.name, name, dsl::cloudifyName(name)));
                }
            }
        }
    }

    void removeKeysOfDell(const yaml::Document &original)
    {
        yaml::Draft &draft = *m_work.draftAt(original.file()->path());
        for (const char *pattern : keysOfDell) {
            QHash<QString, QList<Found>> byKey;
            for (const Found &found : findAll(original.value(), QString::fromLatin1(pattern)))
                byKey[found.entry.name].append(found);
            for (const QList<Found> &uses : std::as_const(byKey)) {
                m_work.note(Leftover::Kind::Loss, uses.first().entry.keyRange,
                            Tr::tr("%1 has no '%2', so it is removed. Places in this file: %3.")
                                .arg(m_target.name, uses.first().entry.name)
                                .arg(uses.size()));
            }
            for (const Found &found : findAll(draft.document().value(), QString::fromLatin1(pattern)))
                removeKeepingComments(draft, found.path, edit::Reach::AllUsers);
        }
        for (const Found &found : findAll(draft.document().value(), "inputs/*/display")) {
            if (found.entry.value.isMap() && found.entry.value.map().isEmpty())
                removeKeepingComments(draft, found.path, edit::Reach::AllUsers);
        }
    }

private:
    struct NewName
    {
        SourceRange range;
        QString text;
        bool isInterface = false;
    };

    QList<NewName> newNamesIn(const yaml::Document &document) const
    {
        QList<NewName> names;
        const auto add = [&](const QString &old, const SourceRange &range, bool isInterface) {
            const QString now = isInterface ? dsl::spelledIn(m_target.dialect, old) : m_types.newName(old);
            if (now != old)
                names.append({range, now, isInterface});
        };
        for (const Found &found : findAll(document.value(), QString::fromLatin1(typesAsKeys)))
            add(found.entry.name, found.entry.keyRange, false);
        for (const char *pattern : interfacesAsKeys) {
            for (const Found &found : findAll(document.value(), QString::fromLatin1(pattern)))
                add(found.entry.name, found.entry.keyRange, true);
        }
        for (const char *pattern : typesAsValues) {
            for (const Found &found : findAll(document.value(), QString::fromLatin1(pattern)))
                add(found.entry.value.string(), found.entry.value.range(), false);
        }
        return names;
    }

    void noteKeptImport(const WrittenImport &line, const dsl::BlueprintFile *file)
    {
        if (line.address.startsWith(u"plugin:")) {
            const QString package = library::pluginNameIn(line.address);
            if (package
                == dsl::dialectInfo(m_target.dialect).pluginPattern.arg(dsl::shortPluginName(package)))
                return;
        } else if (!file || file->isOwn || line.address == dsl::dialectInfo(m_target.dialect).baseTypes
                   || dsl::textIn(m_target.dialect, file->document->file()->text())
                          == file->document->file()->text()) {
            return;
        }
        m_work.note(Leftover::Kind::Task, line.range,
                    Tr::tr("The import '%1' stays as it is. Replace it if you have a release of it for %2.")
                        .arg(line.address, m_target.name));
    }

    Work &m_work;
    const dsl::Blueprint &m_blueprint;
    const dsl::Language &m_target;
    const TypeNames &m_types;
};

void noteMentionsOfDialects(Work &work, const dsl::Language &target, const TypeNames &types)
{
    const QString own = dsl::dialectInfo(target.dialect).prefix.chopped(1);
    QStringList others;
    for (const dsl::DialectInfo &info : dsl::dialects()) {
        if (info.dialect != target.dialect)
            others.append(info.prefix.chopped(1));
    }
    const QString either = "(?:" + others.join(u'|') + u')';
    const QRegularExpression import(R"((?:^|;)\s*(?:from|import)\s+()" + either + R"()\b)");
    const QRegularExpression name(
        R"((?<![\w./-]))" + either
        + R"(\.(?:\w+\.)?(?:nodes|relationships|interfaces|datatypes|types|policies)\b[\w.]*)");
    noteMentions(work, [&](const QString &line) {
        if (const QRegularExpressionMatch match = import.match(line); match.hasMatch()) {
            return Tr::tr("This script imports '%1'. A platform that runs %2 calls that package '%3'.")
                .arg(match.captured(1), target.name, own);
        }
        for (const QRegularExpressionMatch &match : name.globalMatch(line)) {
            if (const QString now = types.newName(match.captured()); now != match.captured())
                return Tr::tr("This text has the name '%1', which is '%2' in %3.")
                    .arg(match.captured(), now, target.name);
        }
        return QString();
    });
}

} // namespace

Result<> moveToLanguage(Work &work, const dsl::Language &target)
{
    const Result<TypeNames> types = TypeNames::decide(work, target);
    if (!types)
        return types.failure();
    DialectChange change(work, target, *types);
    const bool changesDialect = target.dialect != work.original().dialect
                                || std::ranges::any_of(work.ownFiles(), [&](const dsl::BlueprintFile *file) {
                                       return change.hasOtherDialect(*file->document);
                                   });
    for (const dsl::BlueprintFile *file : work.ownFiles()) {
        const Value root = file->document->value();
        work.respell(root["tosca_definitions_version"].range(), target.name);
        if (changesDialect) {
            change.respellNames(*file->document);
            change.respellImports(*file->document);
            change.respellTasksOfLostPlugins(*file->document);
        }
    }
    if (changesDialect)
        change.respellTasks();
    work.applyRespellings();
    if (!changesDialect)
        return {};

    for (const dsl::BlueprintFile *file : work.ownFiles()) {
        const bool hasCallsOfDell = work.original().dialect != Dialect::Cloudify
                                    || dsl::dialectOfFile(file->document->value()) != Dialect::Cloudify;
        if (target.dialect == Dialect::Cloudify) {
            if (hasCallsOfDell)
                change.noteCallsOfDell(*file->document);
            change.removeKeysOfDell(*file->document);
        } else if (!hasCallsOfDell) {
            change.noteDataThatBecomesCalls(*file->document);
            change.noteInterfacesThatLoseTheirPrefix(*file->document);
        }
    }
    for (const dsl::Node &node : work.original().nodes) {
        if (dsl::isComponent(node)) {
            work.note(Leftover::Kind::Task, node.nameRange,
                      Tr::tr("The Component '%1' deploys another blueprint. Migrate that one by itself.")
                          .arg(node.name));
        }
    }
    noteMentionsOfDialects(work, target, *types);
    return {};
}

} // namespace cyano::migration
