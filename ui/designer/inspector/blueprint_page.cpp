#include "ui/designer/inspector/pages.h"

#include "core/blueprint/assist/outside_knowledge.h"
#include "core/blueprint/edit/nodes.h"
#include "ui/common/document/document.h"
#include "ui/designer/inspector/input_rows.h"
#include "ui/designer/inspector/listing.h"
#include "ui/designer/inspector/type_rows.h"

namespace cyano::ui {

namespace {

void addLabel(Form &form, const yaml::Path &path, int depth)
{
    Slot values = plainSlot(path, "values", "list", depth);
    values.property.itemType = "string";
    values.allowsFunctions = path.first() == "labels";
    form.addValue(values);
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
        // The name matters most, and the icon says that it is a plugin.
        if (address.startsWith(u"plugin:")) {
            row.label = address.section(u'?', 0, 0).section(u':', 1);
            row.note = address.section(u'?', 1).remove(u"version="_qs).trimmed();
        }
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
        addTypeListings(form);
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
