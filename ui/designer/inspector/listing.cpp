#include "ui/designer/inspector/listing.h"

#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/typing.h"
#include "core/blueprint/edit/uses.h"
#include "ui/common/document/document.h"
#include "ui/common/theme/prompts.h"
#include "ui/designer/inspector/input_rows.h"
#include "ui/designer/inspector/value_editing.h"

namespace cyano::ui {

namespace {

Row nameField(const Form &form, const yaml::Path &path, int depth)
{
    FormState *state = form.state();
    const QString name = path.last().string();
    Row row{"name:" + form.idOf(path), Form::tr("name"), depth};
    row.box = Box{name};
    row.box->commit = [=](const QString &to, const Outcome &outcome) {
        const auto coming = std::make_shared<Renaming>();
        state->comingRenaming = coming;
        const auto follow = [=](const Result<> &renamed) {
            if (state->comingRenaming == coming)
                state->comingRenaming.reset();
            if (renamed) {
                state->renaming = *coming = {path, path.first(path.size() - 1) + yaml::Path{to}};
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

} // namespace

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
        QStringList{"imports", "inputs", "node_types", "relationships", "data_types"}.contains(
            slot.path.first().string());
    if (const Result<> readable = edit::checkImportsReadable(*state->document()->blueprint());
        !readable && importsMayUseIt)
        reasons.append(readable.error());
    if (reasons.isEmpty())
        return clearSlot(state, slot);
    ask(qobject_cast<QWidget *>(state->parent()), Form::tr("Remove %1?").arg(slot.property.name),
        reasons.join(u'\n'), {{Form::tr("Remove"), [=] { clearSlot(state, slot); }, ButtonKind::Danger}});
}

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
        if (name.isEmpty() || state->homeOf(listing.path + yaml::Path{name}).value())
            return outcome(fail(name.isEmpty() ? QString() : Form::tr("'%1' is already there.").arg(name)));
        state->opened.insert(id + u'.' + name, true);
        state->pendingFocus = id + u'.' + name + u'.' + listing.firstField;
        writeSlot(state, {listing.path + yaml::Path{name}, {name}}, listing.starter, outcome);
    };
    form.addAdder(id, listing.adderText, listing.depth, adder);
}

bool addHeading(Form &form, const QString &id, const QString &label, int depth)
{
    Row row{id, label, depth};
    row.isStrong = true;
    row.isRuled = depth == 0 && !form.rows.isEmpty();
    return form.addSection(row, true);
}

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

} // namespace cyano::ui
