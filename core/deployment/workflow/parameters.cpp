#include "core/deployment/workflow/parameters.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/yaml/document.h"

namespace cyano::workflow {

namespace {

const QStringList lists = {"node_ids",          "node_instance_ids", "type_names",
                           "include_instances", "exclude_instances", "install_methods"};
const QStringList names = {"node_instance_id", "node_id", "scalable_entity_name", "operation"};
const QStringList mappings = {"operation_parms", "operation_kwargs", "stop_parms", "start_parms"};
const QStringList flags = {"ignore_failure",
                           "run_by_dependency_order",
                           "allow_kwargs_override",
                           "scale_compute",
                           "rollback_if_failed",
                           "abort_started",
                           "check_status",
                           "allow_reinstall",
                           "force_reinstall",
                           "full_rollback",
                           "recursive",
                           "validate",
                           "install",
                           "stop_old_agent",
                           "create_again"};

bool isName(const Value &value)
{
    return (value.isString() || value.isNumber()) && !value.toPythonString().trimmed().isEmpty();
}

Result<> checkList(const QString &name, const Value &given)
{
    const bool isWritten = given.string().trimmed().startsWith(u'[');
    const Value value = isWritten ? readAsYaml(given) : given;
    if (isWritten ? !value.isList() : value.isMap() || value.string().endsWith(u']'))
        return fail(Tr::tr("The parameter '%1' is not a list. Write it as [first, second].").arg(name));
    const ValueList items = value.isList() ? value.list() : ValueList{value};
    if (items.isEmpty() || !std::ranges::all_of(items, isName)) {
        return fail(
            Tr::tr("The parameter '%1' is empty, or has an item that is not a name. Name what you mean, "
                   "or leave the parameter out.")
                .arg(name));
    }
    return {};
}

Result<> check(const QString &name, const Value &given)
{
    if (lists.contains(name))
        return checkList(name, given);
    if (names.contains(name) && !isName(given))
        return fail(Tr::tr("The parameter '%1' must be one name, and cannot be empty.").arg(name));
    if (mappings.contains(name) && !readAsYaml(given).isMap())
        return fail(Tr::tr("The parameter '%1' must be a mapping, such as {key: value}.").arg(name));
    if (const Value flag = flags.contains(name) ? readAsYaml(given) : Value(false);
        !flag.isBool() && flag != Value(0) && flag != Value(1))
        return fail(Tr::tr("The parameter '%1' must be true or false.").arg(name));
    return {};
}

} // namespace

Value readAsYaml(const Value &value)
{
    if (!value.isString())
        return value;
    const auto document = yaml::Document::parse(SourceFile::fromText({}, value.string()));
    return hasErrors(document->diagnostics()) ? Value() : document->value();
}

Result<> checkGivenParameters(const ValueMap &given)
{
    for (const Entry &parameter : given) {
        if (const Result<> checked = check(parameter.name, parameter.value); !checked)
            return checked;
    }
    return {};
}

ValueMap withoutEmptyDefaults(const dsl::Workflow &workflow, const ValueMap &parameters)
{
    ValueMap kept;
    for (const Entry &parameter : parameters) {
        const dsl::PropertyDefinition *declared = workflow.parameters.find(parameter.name);
        const Value &value = parameter.value;
        const bool isEmpty = !value.isTruthy() && !value.isBool() && !value.isNumber();
        if (!isEmpty || !declared || !declared->declaration.contains("default")
            || declared->declaration["default"] != value)
            kept.insert(parameter);
    }
    return kept;
}

ValueMap withMappingsRead(ValueMap parameters)
{
    for (const QString &name : mappings) {
        if (const Entry *given = parameters.find(name))
            parameters.insert({name, readAsYaml(given->value), given->keyRange});
    }
    return parameters;
}

} // namespace cyano::workflow
