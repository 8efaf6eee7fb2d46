#include "ui/designer/inspector/pages.h"

#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/uses.h"
#include "ui/common/document/document.h"
#include "ui/designer/inspector/listing.h"
#include "ui/designer/inspector/type_rows.h"

// The page of one type, input, output or capability.

namespace cyano::ui {

namespace {

constexpr qsizetype mostDefinitionRows = 200;

void renameSelected(FormState *state, const DefinitionId &id, const QString &to)
{
    state->change(
        Form::tr("Rename %1").arg(id.name),
        [=](const dsl::Blueprint &now) { return edit::renameDefinition(now, {id.section, id.name}, to); },
        [=](const Result<> &renamed) {
            if (renamed && state->document()->selection().definition == id)
                state->document()->select({.definition = {id.section, to}});
        });
}

void addInherited(Form &form, const DefinitionId &id, const dsl::Type &type)
{
    QList<Row> rows;
    for (const dsl::PropertyDefinition &property : type.properties) {
        if (property.origin.type == type.name || rows.size() == mostDefinitionRows)
            continue;
        Row row{"inherited:" + property.name, property.name, 1, property.origin.type.section(u'.', -1)};
        row.toolTip = property.description.trimmed();
        row.activate = [document = form.state()->document(),
                        parent = DefinitionId{id.section, property.origin.type}] {
            document->select({.definition = parent});
        };
        rows.append(row);
    }
    Row heading{"inherited", Form::tr("Inherited properties"), 0, QString::number(rows.size())};
    heading.isStrong = true;
    heading.isRuled = true;
    if (!rows.isEmpty() && form.addSection(heading, false))
        form.rows += rows;
}

void derive(FormState *state, const DefinitionId &parent)
{
    const dsl::Blueprint &blueprint = *state->document()->blueprint();
    const QString name = edit::unusedName("my." + parent.name.section(u'.', -1), [&](const QString &each) {
        return edit::homeOf(blueprint, {parent.section, each}).value() != nullptr;
    });
    state->change(
        Form::tr("Add %1").arg(name),
        [=](const dsl::Blueprint &now) -> edit::EditResult {
            if (edit::homeOf(now, {parent.section, name}).value())
                return fail(Form::tr("'%1' is already there.").arg(name));
            return edit::putValue(now.document(), {parent.section, name},
                                  Value().with("derived_from", parent.name));
        },
        [=](const Result<> &added) {
            if (added)
                state->document()->select({.definition = {parent.section, name}});
        });
}

void addUses(Form &form, const yaml::Path &path)
{
    const QList<edit::Use> uses = edit::usesOf(form.blueprint(), path);
    for (const edit::Use &use : uses.mid(0, mostDefinitionRows)) {
        const dsl::BlueprintFile *file = form.blueprint().fileOf(use.range);
        const yaml::Node *node = file->document->nodeAt(use.range.end - 1);
        const QString owner = node ? yaml::keyName(yaml::pathOf(*node).value(1)) : QString();
        Row row{"use:" + QString::number(form.rows.size()), edit::nameInBlueprint(*file, owner), 0,
                use.place(), "code"};
        row.activate = [document = form.state()->document(), range = use.range] { document->reveal(range); };
        form.rows.append(row);
    }
    if (uses.isEmpty())
        form.addNote("unused", Form::tr("Nothing in this blueprint uses it."));
    if (uses.size() > mostDefinitionRows)
        form.addNote("rest", Form::tr("The rest are in the source."));
}

Page headOf(const DefinitionId &id, const dsl::Type *type)
{
    const QString subject = id.section + u' ' + id.name;
    const QString properties = Form::tr("Properties");
    const QString operations = Form::tr("Operations");
    const QString uses = Form::tr("Used by");
    if (id.section == u"node_types") {
        return {subject,
                theme::glyphForType(type ? type->hierarchy : QStringList()),
                id.name,
                {},
                Form::tr("Node type"),
                {},
                {properties, operations, uses}};
    }
    if (id.section == u"relationships")
        return {subject, {"link", Role::Accent},        id.name, {}, Form::tr("Relationship type"),
                {},      {properties, operations, uses}};
    if (id.section == u"data_types")
        return {subject, {"tag", Role::Accent}, id.name, {}, Form::tr("Data type"), {}, {properties, uses}};
    if (id.section == u"inputs")
        return {subject, {"input", Role::Accent}, id.name, {}, Form::tr("Input"), {}, {properties, uses}};
    return {subject,
            {"output", Role::Accent},
            id.name,
            {},
            id.section == u"outputs" ? Form::tr("Output") : Form::tr("Capability")};
}

} // namespace

std::optional<Page> definitionPage(FormState *state, const DefinitionId &id, int tab)
{
    Document *document = state->document();
    Form form(state, {}, document->blueprint()->document().value());
    const yaml::Path path{id.section, id.name};
    const edit::Home home = edit::homeOf(form.blueprint(), path);
    const Value root = home.document().value();
    const Entry *entry = root[id.section].map().find(home.path.last().string());
    if (!entry)
        return {};
    const dsl::Type *type = typeAt(form.blueprint(), path);
    const bool isType = id.section.endsWith(u"_types") || id.section == u"relationships";

    Page page = headOf(id, type);
    page.definition = entry->keyRange;
    page.rename = [=](const QString &to) { renameSelected(state, id, to); };

    if (tab > 0 && tab == page.tabs.size() - 1) {
        addUses(form, path);
    } else if (tab > 0) {
        addTypeOperations(form, path, 0);
    } else {
        (isType ? addTypeFields : id.section == u"inputs" ? addDeclaration : addOutput)(form, path, 0);
        if (type)
            addInherited(form, id, *type);
        Row heir{"derive", Form::tr("Derive a new type from it"), 0, {}, "add"};
        heir.isRuled = true;
        heir.activate = [=] { derive(state, id); };
        if (type && !document->isReadOnly())
            form.rows.append(heir);
        Row removal{"remove", Form::tr("Remove %1").arg(id.name), 0, {}, "delete"};
        removal.isRuled = !type;
        removal.onlyEdits = true;
        removal.activate = [=] { removeDefinition(state, {path, {id.name}}); };
        form.rows.append(removal);
    }
    form.addOtherProblems(entry->range());
    page.isReadOnly = !form.addOrigin(path, entry->keyRange);
    page.rows = form.rows;
    return page;
}

} // namespace cyano::ui
