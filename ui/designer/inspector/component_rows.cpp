#include "ui/designer/inspector/component_rows.h"

#include "core/blueprint/edit/components.h"
#include "core/blueprint/yaml/emitter.h"
#include "ui/common/document/document.h"
#include "ui/designer/inspector/pages.h"

#include <QDir>

namespace cyano::ui {

namespace {

Row linkToChild(Document *document, const QString &node, const QString &label)
{
    Row row{"child", label, 0, {}, "external"};
    row.activate = [document, node] { document->goToChild(node); };
    return row;
}

QString titleOfFile(const QString &path)
{
    const QFileInfo file(path);
    return file.dir().dirName() + " / " + file.fileName();
}

Row ruledHeading(const QString &id, const QString &label)
{
    Row row{id, label};
    row.isStrong = row.isRuled = true;
    return row;
}

void addCapabilities(Form &form, const dsl::Blueprint &child)
{
    Row section = ruledHeading("childCapabilities", Form::tr("Capabilities"));
    section.note = QString::number(child.capabilities.size());
    if (child.capabilities.isEmpty() || !form.addSection(section, false))
        return;
    for (const dsl::Output &capability : child.capabilities) {
        Row row{"capability:" + capability.name, capability.name, 1, {}, "output"};
        row.help = capability.description.simplified();
        form.rows.append(row);
    }
}

} // namespace

void addComponentRows(Form &form, const dsl::Node &node)
{
    const dsl::Child *child = dsl::childOf(form.blueprint(), node.name);
    Document *document = form.state()->document();
    if (!child)
        return;
    if (!child->blueprint) {
        // The other reasons are problems, which have their own rows.
        if (child->code == u"child-not-fetched")
            form.rows.append(linkToChild(document, node.name, Form::tr("Download its blueprint")));
        else if (child->code == u"child-unknown")
            form.addNote("child", child->problem);
        return;
    }
    const dsl::ChildReference &reference = child->reference;
    const bool isInFolder = child->source == child->blueprint->document().file()->path();
    form.rows.append(linkToChild(document, node.name,
                                 reference.archive.isEmpty() ? reference.id
                                 : isInFolder ? QDir::cleanPath(reference.archive + u'/' + reference.mainFile)
                                              : reference.mainFile));
    form.rows.last().note = child->isGuess ? Form::tr("by default") : Form::tr("blueprint");
    form.rows.last().help = child->blueprint->description.simplified();

    const yaml::Path path = edit::childInputsPath(node.name);
    const Value &deployment = node.properties["resource_config"]["deployment"];
    const bool isComputed = dsl::asFunctionCall(deployment) || dsl::asFunctionCall(deployment["inputs"]);
    if (!isComputed && !child->blueprint->inputs.isEmpty()) {
        if (form.addSection(ruledHeading("childInputs", Form::tr("Inputs")), true))
            form.addChildInputs(path, child->blueprint, 1);
    }
    addCapabilities(form, *child->blueprint);
}

Page innerNodePage(FormState *state, const dsl::Node &node)
{
    Document *document = state->document();
    const layout::Box &box = *document->layout()->boxes.find(node.name);
    Page page{"inner " + node.name, theme::glyphForType(node.typeHierarchy), box.ownName(), {}, node.type};
    page.isReadOnly = true;
    page.rows = {linkToChild(document, node.name,
                             box.childNodes >= 0
                                 ? Form::tr("Go to its blueprint")
                                 : Form::tr("Go to %1").arg(titleOfFile(node.nameRange.path())))};
    page.rows.last().help =
        Form::tr("It belongs to the Component %1, and is changed in that one's file.").arg(box.component);
    Row source{"definition", Form::tr("Definition")};
    source.box = Box{.text = yaml::toYaml(node.definition).trimmed(), .kind = Box::Kind::Yaml};
    page.rows.append(source);
    return page;
}

} // namespace cyano::ui
