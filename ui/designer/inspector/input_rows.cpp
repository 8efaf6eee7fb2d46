#include "ui/designer/inspector/input_rows.h"

#include "ui/common/document/document.h"

namespace cyano::ui {

namespace {

Slot switchSlot(const yaml::Path &parent, const QString &key, bool usual, int depth, const QString &help)
{
    Slot slot = plainSlot(parent, key, "boolean", depth, help);
    slot.property.defaultValue = usual;
    return slot;
}

Slot conditionSlot(const Form &form, const yaml::Path &input, const QString &key, int depth,
                   const QString &help)
{
    Slot slot = plainSlot(input, key, {}, depth, help);
    slot.terms = [document = form.state()->document(), own = input.last().string()] {
        edit::Terms terms;
        for (const dsl::PropertyDefinition &other : document->blueprint()->inputs) {
            if (other.name != own)
                terms.append({other.name, other.type});
        }
        return terms;
    };
    return slot;
}

} // namespace

void addInputPresentation(Form &form, const yaml::Path &path, int depth)
{
    if (form.blueprint().version < dsl::DslVersion::V1_3)
        return;
    form.addValue(plainSlot(path, "display_label", "string", depth,
                            Form::tr("What the Deploy form calls it, in place of its name.")));
    form.addValue(
        switchSlot(path, "hidden", false, depth, Form::tr("A hidden input has no field in the form.")));
    if (form.blueprint().dialect == dsl::Dialect::Cloudify)
        return;

    const yaml::Path display = path + yaml::Path{"display"};
    Slot group = plainSlot(display, "group", "string", depth,
                           Form::tr("Its group in the form, unless an input group lists it."));
    group.terms = [document = form.state()->document()] {
        edit::Terms terms;
        for (const dsl::InputGroup &each : document->blueprint()->inputGroups)
            terms.append({each.name, each.label});
        return terms;
    };
    form.addValue(group);
    form.addValue(plainSlot(display, "index", "integer", depth,
                            Form::tr("Its place in its group. Lower numbers come first.")));
    form.addValue(switchSlot(path, "allow_update", true, depth,
                             Form::tr("Whether an update of the deployment may change it.")));
    form.addValue(conditionSlot(form, path, "only_with", depth,
                                Form::tr("It applies only when this input is true. For other values, write "
                                         "{ size: [2, 3] }.")));
    form.addValue(conditionSlot(form, path, "exclusive_with", depth,
                                Form::tr("It does not apply when this input is true. For other values, write "
                                         "{ size: [1] }.")));
}

void addInputGroup(Form &form, const yaml::Path &path, int depth)
{
    form.addValue(plainSlot(path, "display_label", "string", depth, Form::tr("Its heading in the form.")));
    form.addValue(switchSlot(path, "collapsible", false, depth, Form::tr("Whether it can be folded.")));
    form.addValue(plainSlot(path, "index", "integer", depth,
                            Form::tr("Its place in the form. Lower numbers come first.")));
    Slot inputs = plainSlot(path, "inputs", "list", depth);
    inputs.property.itemType = "string";
    form.addValue(inputs);
}

} // namespace cyano::ui
