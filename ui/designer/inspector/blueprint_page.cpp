#include "ui/designer/inspector/pages.h"

#include "core/blueprint/assist/outside_knowledge.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/typing.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/yaml/editing.h"
#include "ui/common/document/document.h"
#include "ui/common/theme/prompts.h"
#include "ui/designer/inspector/input_rows.h"
#include "ui/designer/inspector/operation_rows.h"
#include "ui/designer/inspector/value_editing.h"

namespace cyano::ui {

namespace {

/// A mapping from names to definitions, such as `inputs`.
struct Listing
{
    yaml::Path path;
    QString adderText;
    /// What a new one starts as, and the field that then gets the focus.
    Value starter;
    QString firstField;
    std::function<void(Form &, const yaml::Path &, int depth)> addFields;
    /// The field that sums one up.
    QString summaryField;
    int depth = 0;
};

Row nameField(const Form &form, const yaml::Path &path, int depth)
{
    FormState *state = form.state();
    const QString name = path.last().string();
    Row row{"name:" + form.idOf(path), Form::tr("name"), depth};
    row.box = Box{name};
    row.box->commit = [=](const QString &to, const Outcome &outcome) {
        const auto follow = [=](const Result<> &renamed) {
            if (renamed) {
                state->renaming = {path, path.first(path.size() - 1) + yaml::Path{to}};
                for (const QString &id : state->opened.keys())
                    state->opened.insert(state->renaming.newId(id), state->opened.value(id));
            }
            outcome(renamed);
        };
        state->change(
            Form::tr("Rename %1").arg(name),
            [=](const dsl::Blueprint &now) { return edit::renameDefinition(now, path, to); }, follow);
    };
    return row;
}

/// Asks first if anything relies on the definition or the import.
void removeDefinition(FormState *state, const Slot &slot)
{
    constexpr qsizetype mostListed = 6;
    QStringList places;
    for (const edit::Use &use : edit::usesOf(*state->document()->blueprint(), slot.path))
        places.append(use.place());
    places.removeDuplicates();
    QStringList reasons;
    if (!places.isEmpty()) {
        reasons << Form::tr("It is used in %n places, which will need mending:", nullptr, int(places.size()))
                << places.mid(0, mostListed);
    }
    if (places.size() > mostListed)
        reasons.append(QStringLiteral("…"));
    const bool importsMayUseIt =
        QStringList{"imports", "inputs", "node_types"}.contains(slot.path.first().string());
    if (const Result<> readable = edit::checkImportsReadable(*state->document()->blueprint());
        !readable && importsMayUseIt)
        reasons.append(readable.error());
    if (reasons.isEmpty())
        return clearSlot(state, slot);
    ask(qobject_cast<QWidget *>(state->parent()), Form::tr("Remove %1?").arg(slot.property.name),
        reasons.join(u'\n'), {{Form::tr("Remove"), [=] { clearSlot(state, slot); }, ButtonKind::Danger}});
}

/// A section is gathered from all of the author's own files, under the blueprint's names.
Value listedAt(const Form &form, const yaml::Path &path)
{
    if (path.size() > 1)
        return form.written(path) ? *form.written(path) : Value();
    ValueMap listed;
    for (const dsl::BlueprintFile &file : form.blueprint().files) {
        const Value root = edit::checkFileEditable(file) ? file.document->value() : Value();
        for (Entry entry : root[path.first().string()].map()) {
            entry.name = edit::nameInBlueprint(file, entry.name);
            if (!listed.contains(entry.name))
                listed.insert(entry);
        }
    }
    return listed;
}

void addListing(Form &form, const Listing &listing)
{
    constexpr qsizetype mostListed = 200;
    FormState *state = form.state();
    const QString id = form.idOf(listing.path);
    const Value present = listedAt(form, listing.path);
    for (qsizetype i = 0; i < std::min(present.map().size(), mostListed); ++i) {
        const Entry &entry = present.map().at(i);
        const yaml::Path path = listing.path + yaml::Path{entry.name};
        const Value &summary = entry.value[listing.summaryField];
        Row row{form.idOf(path), entry.name, listing.depth,
                summary.isNull() ? QString() : edit::literalText(summary).simplified()};
        row.toolTip = entry.value["description"].string().trimmed();
        row.isStrong = state->opened.value(row.id);
        row.buttons = {{Form::tr("Remove %1").arg(entry.name),
                        [=] { removeDefinition(state, {path, {path.last().string()}}); }, "delete"}};
        const qsizetype index = form.rows.size();
        if (form.addSection(row, false)) {
            if (listing.path.size() == 1 && state->homeOf(path).file->importer >= 0)
                form.rows.append(form.originRow(path, entry.keyRange, listing.depth + 1));
            form.rows.append(nameField(form, path, listing.depth + 1));
            listing.addFields(form, path, listing.depth + 1);
        }
        form.claimProblem(form.rows[index], entry.range());
    }
    if (present.map().size() > mostListed)
        form.addNote("rest:" + id, Form::tr("The rest are in the source."), listing.depth);

    Box adder;
    adder.commit = [=](const QString &typed, const Outcome &outcome) {
        const QString name = typed.trimmed();
        if (name.isEmpty() || present.contains(name))
            return outcome(fail(name.isEmpty() ? QString() : Form::tr("'%1' is already there.").arg(name)));
        state->opened.insert(id + u'.' + name, true);
        state->pendingFocus = id + u'.' + name + u'.' + listing.firstField;
        writeSlot(state, {listing.path + yaml::Path{name}, {name}}, listing.starter, outcome);
    };
    form.addAdder(id, listing.adderText, listing.depth, adder);
}

bool addHeading(Form &form, const QString &id, const QString &label, int depth = 0)
{
    Row row{id, label, depth};
    row.isStrong = true;
    row.isRuled = depth == 0 && !form.rows.isEmpty();
    return form.addSection(row, true);
}

/// Of an input or a type's property.
void addDeclaration(Form &form, const yaml::Path &path, int depth)
{
    Slot type = plainSlot(path, "type", "string", depth);
    type.terms = [document = form.state()->document()] {
        return edit::valueTypeTerms(*document->blueprint());
    };
    const Value *typeName = form.written(type.path);
    Slot value = plainSlot(path, "default", typeName ? typeName->string() : QString(), depth,
                           Form::tr("Without one, a value has to be given."));
    Slot required = plainSlot(path, "required", "boolean", depth);
    required.property.defaultValue = true;
    for (const Slot &slot : {type, value, plainSlot(path, "description", "string", depth), required})
        form.addValue(slot);
    if (path.first() != "inputs")
        return;
    form.addValue(plainSlot(
        path, "constraints", "list", depth,
        Form::tr("Each like { valid_values: [a, b] } or { min_length: 8, error_message: Too short }.")));
    addInputPresentation(form, path, depth);
}

void addOutput(Form &form, const yaml::Path &path, int depth)
{
    Slot value = plainSlot(path, "value", {}, depth);
    value.allowsFunctions = true;
    form.addValue(value);
    form.addValue(plainSlot(path, "description", "string", depth));
}

void addLabel(Form &form, const yaml::Path &path, int depth)
{
    Slot values = plainSlot(path, "values", "list", depth);
    values.property.itemType = "string";
    values.allowsFunctions = path.first() == "labels";
    form.addValue(values);
}

void addNodeType(Form &form, const yaml::Path &path, int depth)
{
    Slot parent = plainSlot(path, "derived_from", "string", depth);
    parent.terms = [document = form.state()->document()] {
        return edit::typeTerms(document->blueprint()->nodeTypes);
    };
    form.addValue(parent);
    const yaml::Path properties = path + yaml::Path{"properties"};
    if (addHeading(form, form.idOf(properties), Form::tr("Properties"), depth))
        addListing(form, {properties, Form::tr("Add a property"), Value().with("type", "string"), "default",
                          addDeclaration, "type", depth + 1});

    const yaml::Path interfaces = path + yaml::Path{"interfaces"};
    const dsl::NodeType *type = form.blueprint().nodeTypes.find(path.last().string());
    Row operations{form.idOf(interfaces), Form::tr("Operations"), depth};
    operations.isStrong = true;
    if (type && form.addSection(operations, false))
        addOperations(form, interfaces, type->operations, type->name.section(u'.', -1).toLower(), depth + 1);
}

void addImports(Form &form)
{
    FormState *state = form.state();
    const ValueList imports = form.blueprint().document().value()["imports"].list();
    for (qint64 i = 0; i < imports.size(); ++i) {
        const QString &address = imports[i].string();
        const Slot slot{{"imports", i}, {address}};
        Row row{form.idOf(slot.path),
                address,
                0,
                {},
                address.startsWith(u"plugin:") ? QString("plugin") : QString("file"),
                address};
        row.buttons = {
            {Form::tr("Remove %1").arg(address), [=] { removeDefinition(state, slot); }, "delete"}};
        for (const dsl::BlueprintFile &file : form.blueprint().files) {
            if (file.importer == 0 && file.prefix + file.address == address)
                row.activate = [state, source = file.document->file()] {
                    state->document()->reveal({source});
                };
        }
        form.claimProblem(row, imports[i].range());
        form.rows.append(row);
    }
    Box adder;
    adder.commit = [state](const QString &address, const Outcome &outcome) {
        state->change(
            Form::tr("Import %1").arg(address),
            [=](const dsl::Blueprint &now) { return edit::addImport(now, address.trimmed()); }, outcome);
    };
    adder.terms = [dialect = form.blueprint().dialect](const QStringList &) {
        return edit::importTerms(dialect, assist::outsideKnowledge());
    };
    form.addAdder("imports", Form::tr("Import a plugin, file or URL"), 0, adder);
}

void addGeneral(Form &form)
{
    form.addValue(plainSlot({}, "description", "textarea", 0));
    Slot version = plainSlot({}, "tosca_definitions_version", "string", 0);
    version.terms = edit::languageTerms;
    form.addValue(version);
    if (addHeading(form, "imports", Form::tr("Imports")))
        addImports(form);
    for (const auto &[key, label] : {std::pair(QString("labels"), Form::tr("Deployment labels")),
                                     std::pair(QString("blueprint_labels"), Form::tr("Blueprint labels"))}) {
        if (addHeading(form, key, label))
            addListing(form, {{key},
                              Form::tr("Add a label"),
                              Value().with("values", ValueList()),
                              "values",
                              addLabel,
                              "values",
                              1});
    }
}

} // namespace

Page blueprintPage(FormState *state, int tab)
{
    const Document *document = state->document();
    Form form(state, {}, document->blueprint()->document().value());
    const auto explainIfEmpty = [&](const QString &section, const QString &text) {
        if (!listedAt(form, {section}).isTruthy())
            form.addNote("about:" + section, text);
    };
    if (tab == 0) {
        addGeneral(form);
    } else if (tab == 1) {
        explainIfEmpty("inputs", Form::tr("An input is a value that is asked for at each deployment."));
        addListing(form, {{"inputs"},
                          Form::tr("Add an input"),
                          Value().with("type", "string"),
                          "default",
                          addDeclaration,
                          "default"});
        if (form.blueprint().dialect != dsl::Dialect::Cloudify
            && addHeading(form, "input_groups", Form::tr("Input groups"))) {
            addListing(form, {{"input_groups"},
                              Form::tr("Add a group"),
                              Value().with("collapsible", true),
                              "display_label",
                              addInputGroup,
                              "display_label"});
        }
    } else if (tab == 2) {
        const Value starter = Value().with("value", "");
        if (addHeading(form, "outputs", Form::tr("Outputs"))) {
            explainIfEmpty("outputs", Form::tr("What a deployment reports, such as its address."));
            addListing(form,
                       {{"outputs"}, Form::tr("Add an output"), starter, "value", addOutput, "description"});
        }
        if (addHeading(form, "capabilities", Form::tr("Capabilities"))) {
            explainIfEmpty("capabilities", Form::tr("What other deployments may read from this one."));
            addListing(
                form,
                {{"capabilities"}, Form::tr("Add a capability"), starter, "value", addOutput, "description"});
        }
    } else {
        explainIfEmpty(
            "node_types",
            Form::tr("A type of your own gives several nodes the same properties and operations."));
        addListing(form, {{"node_types"},
                          Form::tr("Add a node type"),
                          Value().with("derived_from", form.blueprint().spelled("cloudify.nodes.Root")),
                          "derived_from",
                          addNodeType,
                          "derived_from"});
    }
    return {"blueprint",
            {"file", Role::Accent},
            document->fileName(),
            {},
            Form::tr("Nodes: %L1").arg(form.blueprint().nodes.size()),
            {},
            {Form::tr("General"), Form::tr("Inputs"), Form::tr("Outputs"), Form::tr("Types")},
            form.rows};
}

} // namespace cyano::ui
