#include "core/blueprint/dsl/operations.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/mappings.h"
#include "core/blueprint/dsl/schemas.h"

namespace cyano::dsl {

namespace {

/// An operation as one type or template writes it.
struct Written
{
    Operation operation;
    Entry inputs;

    /// `create: {}` and `create: ''` switch an inherited operation off.
    bool isBlank() const
    {
        return operation.mapping.string().isEmpty() && inputs.value.map().isEmpty()
               && operation.executor.isEmpty() && !operation.maxRetries && !operation.retryInterval
               && !operation.timeout && !operation.timeoutRecoverable;
    }
};

std::optional<double> readNumber(Context &context, const Fields &fields, const char *key, Value::Kind kind,
                                 int least)
{
    const Value number = fields.get(key, kind);
    if (number.toDouble() < least) {
        context.reporter.error("invalid-operation", number.range(),
                               Tr::tr("'%1' cannot be less than %2.").arg(QLatin1StringView(key)).arg(least));
    }
    return number.isNull() ? std::nullopt : std::optional(number.toDouble());
}

Written readOperation(Context &context, const QString &interfaceName, const Entry &entry, const QString &type)
{
    Written written{{.name = interfaceName + u'.' + entry.name, .origin = {type, entry.keyRange}}, {}};
    Operation &operation = written.operation;
    if (entry.value.isString()) {
        operation.mapping = entry.value;
        return written;
    }
    const Fields fields(context, entry,
                        {"implementation", "inputs", "executor", "max_retries", "retry_interval", "timeout",
                         "timeout_recoverable"});
    fields.since("max_retries", DslVersion::V1_1);
    fields.since("retry_interval", DslVersion::V1_1);
    written.inputs = fields.entry("inputs");
    operation.mapping = fields.string("implementation");
    operation.executor = readExecutor(context, fields.string("executor"));
    if (readNumber(context, fields, "max_retries", Value::Kind::Integer, -1))
        operation.maxRetries = fields.entry("max_retries").value.toInteger();
    operation.retryInterval = readNumber(context, fields, "retry_interval", Value::Kind::Float, 0);
    operation.timeout = readNumber(context, fields, "timeout", Value::Kind::Float, 0);
    if (const Value recoverable = fields.boolean("timeout_recoverable"); recoverable.isBool())
        operation.timeoutRecoverable = recoverable.toBool();
    return written;
}

template <typename Visit>
void forEachOperation(Context &context, const Entry &interfaces, const QString &type, Visit visit)
{
    for (const Entry &each : namedEntries(context, interfaces)) {
        for (const Entry &operation : namedEntries(context, each)) {
            if (context.reporter.spend(cost::definition, operation.keyRange))
                visit(readOperation(context, each.name, operation, type));
        }
    }
}

/// Sets the plugin, implementation, executor and inputs.
void resolve(Context &context, Operation &operation, ValueMap inputs)
{
    if (const auto mapping = resolveMapping(context, operation.mapping)) {
        const bool isScript = !mapping->scriptInput.isEmpty();
        operation.plugin = mapping->plugin;
        operation.implementation = isScript ? names::runScript : mapping->task;
        if (operation.executor.isEmpty())
            operation.executor =
                isScript ? QStringLiteral("auto") : context.blueprint.plugins.find(mapping->plugin)->executor;
        if (isScript && !inputs.contains(mapping->scriptInput))
            inputs.insert({mapping->scriptInput, operation.mapping});
    }
    operation.inputs = std::move(inputs);
}

Operation overrideOperation(Context &context, const Operation *base, const Written &written)
{
    Operation operation = written.operation;
    const QString &mapping = operation.mapping.string();
    ValueMap inputs;
    if (base && !written.isBlank() && (mapping.isEmpty() || mapping == base->mapping.string())) {
        if (mapping.isEmpty()) {
            operation.mapping = base->mapping;
            operation.origin = base->origin;
        }
        operation.inputSchema = base->inputSchema;
        inputs = defaultsOf(base->inputSchema);
        if (operation.executor.isEmpty())
            operation.executor = base->executor;
        const auto keep = [](auto &own, const auto &inherited) { own = own ? own : inherited; };
        keep(operation.maxRetries, base->maxRetries);
        keep(operation.retryInterval, base->retryInterval);
        keep(operation.timeout, base->timeout);
        keep(operation.timeoutRecoverable, base->timeoutRecoverable);
    }
    const Value given = expect(context, written.inputs, Value::Kind::Map);
    for (const Entry &input : given.map())
        inputs.insert(input);
    context.reporter.spend(cost::entry * inputs.size(), operation.origin.range);
    resolve(context, operation, inputs);
    return operation;
}

/// Faults in what a type wrote are reported at `use`, if there is one.
void checkMapping(Context &context, const Operation &operation, const SourceRange &use)
{
    const bool isInherited = use.isValid() && !operation.origin.type.isEmpty();
    const QString &mapping = operation.mapping.string();
    if (!operation.isImplemented() && !mapping.isEmpty()) {
        reportUnresolvedMapping(context, operation.mapping, operation.shortName(),
                                isInherited ? use : operation.mapping.range());
    } else if (operation.implementation == names::runScript && !mapping.endsWith(names::runScript)) {
        // The input that the script itself became has no key in any file.
        checkScriptInputs(context, operation.mapping, [&](const QString &name) {
            const Entry *input = operation.inputs.map().find(name);
            return !input || !input->keyRange.isValid() ? SourceRange() : isInherited ? use : input->keyRange;
        });
    }
}

QStringList missingInputs(const Operation &operation)
{
    QStringList missing;
    for (const PropertyDefinition &input : operation.inputSchema) {
        if (input.required && !input.defaultValue && !operation.inputs.contains(input.name))
            missing.append(operation.shortName() + u'.' + input.name);
    }
    return missing;
}

} // namespace

QString readExecutor(Context &context, const Value &executor)
{
    const QString &name = executor.string();
    if (executor.isNull() || name == names::centralAgent || name == names::hostAgent)
        return name;
    offerName(
        context.reporter.error("invalid-executor", executor.range(),
                               Tr::tr("There is no executor '%1'.").arg(name),
                               Tr::tr("It must be %1 or %2.").arg(names::centralAgent, names::hostAgent)),
        name,
        context.reporter.nearest(name, [] { return QStringList{names::centralAgent, names::hostAgent}; }),
        true);
    return names::centralAgent;
}

Operations declareOperations(Context &context, const Operations &inherited, const Entry &interfaces,
                             const QString &type)
{
    Operations operations = inherited;
    if (interfaces.value.isNull()
        || !context.reporter.spend(cost::definition * inherited.size(), interfaces.keyRange))
        return operations;
    forEachOperation(context, interfaces, type, [&](Written written) {
        Operation &operation = written.operation;
        operation.inputSchema = readSchema(context, written.inputs, Declares::OperationInputs, type);
        resolve(context, operation, defaultsOf(operation.inputSchema));
        operations.insert(std::move(operation));
    });
    return operations;
}

void checkMappings(Context &context, const Operations &operations)
{
    context.reporter.spend(cost::visit * operations.size(), {});
    for (const Operation &operation : operations)
        checkMapping(context, operation, {});
}

Operations bindOperations(Context &context, const Operations &declared, const Entry &interfaces,
                          const SourceRange &use)
{
    Operations operations = declared;
    if (!context.reporter.spend(
            (interfaces.value.isNull() ? cost::visit : cost::definition) * declared.size(), use))
        return operations;
    forEachOperation(context, interfaces, {}, [&](const Written &written) {
        operations.insert(overrideOperation(context, declared.find(written.operation.name), written));
    });

    QStringList missing;
    for (const Operation &operation : operations) {
        checkMapping(context, operation, use);
        if (context.reporter.spend(cost::visit * operation.inputSchema.size(), use))
            missing += missingInputs(operation);
    }
    if (!missing.isEmpty()) {
        context.reporter.error(
            "missing-operation-input", use,
            Tr::tr("The type's operations need values for these inputs: %1.").arg(quotedList(missing)),
            Tr::tr("Give them under the operation's 'inputs'."));
    }
    return operations;
}

} // namespace cyano::dsl
