#include "ui/designer/inspector/type_rows.h"

#include "ui/common/document/document.h"
#include "ui/designer/inspector/listing.h"
#include "ui/designer/inspector/operation_rows.h"

namespace cyano::ui {

namespace {

/// The author's own come first.
edit::Terms possibleParents(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    edit::Terms terms = path.first() == "node_types"      ? edit::typeTerms(blueprint.nodeTypes)
                        : path.first() == "relationships" ? edit::typeTerms(blueprint.relationshipTypes)
                                                          : edit::typeTerms(blueprint.dataTypes);
    terms.removeIf([&](const edit::Term &term) {
        return typeAt(blueprint, {path.first(), term.name})->derivesFrom(path.last().string());
    });
    std::ranges::stable_partition(terms, [&](const edit::Term &term) {
        const dsl::BlueprintFile *file = blueprint.fileOf(term.definition);
        return file && edit::checkFileEditable(*file);
    });
    return terms;
}

void addWholeType(Form &form, const yaml::Path &path, int depth)
{
    addTypeFields(form, path, depth);
    if (path.first() == "relationships")
        return addTypeOperations(form, path, depth);
    Row operations{form.idOf(path + yaml::Path{"interfaces"}), Form::tr("Operations"), depth};
    operations.isStrong = true;
    if (path.first() == "node_types" && form.addSection(operations, false))
        addTypeOperations(form, path, depth + 1);
}

} // namespace

const dsl::Type *typeAt(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    const QString name = path.value(1).string();
    if (path.value(0) == "node_types")
        return blueprint.nodeTypes.find(name);
    if (path.value(0) == "relationships")
        return blueprint.relationshipTypes.find(name);
    return path.value(0) == "data_types" ? blueprint.dataTypes.find(name) : nullptr;
}

void addTypeFields(Form &form, const yaml::Path &path, int depth)
{
    Slot parent = plainSlot(path, "derived_from", "string", depth,
                            Form::tr("The type whose properties and operations this one inherits."));
    if (path.first() == "data_types")
        parent.property.description = Form::tr("The data type whose properties this one inherits, if any.");
    parent.terms = [document = form.state()->document(), path] {
        return possibleParents(*document->blueprint(), path);
    };
    form.addValue(parent);
    // The language allows the other kinds no description.
    if (path.first() == "data_types")
        form.addValue(plainSlot(path, "description", "string", depth));
    const yaml::Path properties = path + yaml::Path{"properties"};
    if (addHeading(form, form.idOf(properties), Form::tr("Properties"), depth))
        addListing(form, {properties, Form::tr("Add a property"), Value().with("type", "string"), "default",
                          addDeclaration, "type", depth + 1});
}

void addTypeOperations(Form &form, const yaml::Path &path, int depth)
{
    const QString name = path.last().string();
    const QString owner = name.section(u'.', -1).toLower();
    if (const dsl::NodeType *type = form.blueprint().nodeTypes.find(name);
        type && path.first() == "node_types")
        return addOperations(form, path + yaml::Path{"interfaces"}, type->operations, owner, depth);
    const dsl::RelationshipType *type = form.blueprint().relationshipTypes.find(name);
    for (const bool isSource : {true, false}) {
        const yaml::Path interfaces = path + yaml::Path{isSource ? "source_interfaces" : "target_interfaces"};
        Row heading{form.idOf(interfaces),
                    isSource ? Form::tr("Operations on the source") : Form::tr("Operations on the target"),
                    depth};
        heading.isStrong = true;
        heading.isRuled = depth == 0 && !form.rows.isEmpty();
        if (type && form.addSection(heading, depth == 0)) {
            addOperations(form, interfaces, isSource ? type->sourceOperations : type->targetOperations,
                          isSource ? owner : QString(owner + "_target"), depth + 1);
        }
    }
}

void addTypeListings(Form &form)
{
    const auto add = [&](const QString &heading, const QString &about, const Listing &listing) {
        const QString section = listing.path.first().string();
        if (!addHeading(form, section, heading))
            return;
        if (!listedAt(form, listing.path).isTruthy())
            form.addNote("about:" + section, about);
        addListing(form, listing);
    };
    const auto derivedFrom = [&](const QString &type) {
        return Value().with("derived_from", form.blueprint().spelled(type));
    };
    add(Form::tr("Node types"),
        Form::tr("A type of your own gives several nodes the same properties and operations."),
        {{"node_types"},
         Form::tr("Add a node type"),
         derivedFrom("cloudify.nodes.Root"),
         "derived_from",
         addWholeType,
         "derived_from"});
    add(Form::tr("Relationship types"),
        Form::tr("A relationship type runs operations when two nodes are linked or unlinked."),
        {{"relationships"},
         Form::tr("Add a relationship type"),
         derivedFrom(dsl::names::dependsOn),
         "derived_from",
         addWholeType,
         "derived_from"});
    add(Form::tr("Data types"),
        Form::tr("A data type names the fields of a property or an input that has several."),
        {{"data_types"},
         Form::tr("Add a data type"),
         ValueMap(),
         "description",
         addWholeType,
         "derived_from"});
}

} // namespace cyano::ui
