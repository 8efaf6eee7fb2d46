#include "core/blueprint/diff/hidden_values.h"

#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/secret_names.h"

namespace cyano::diff {

namespace {

/// A shorter password is hidden only under its own name, since it may stand in any text by chance.
constexpr qsizetype shortestSought = 4;

/// The arguments of `get_input` and its like are names, where those of `concat` are parts of the value.
bool isLookup(const Value &value)
{
    const auto call = dsl::asFunctionCall(value);
    return call && !dsl::isPure(call->function);
}

bool couldBePassword(const Value &scalar)
{
    return !scalar.isNull() && !scalar.isBool() && scalar != Value("");
}

} // namespace

void HiddenValues::learnFrom(const dsl::Blueprint &blueprint)
{
    const QSet<QString> secretNames = dsl::findSecretNames(blueprint).inputs;
    for (const dsl::PropertyDefinition &input : blueprint.inputs) {
        if (input.defaultValue && !secretNames.contains(input.name))
            learn(*input.defaultValue, dsl::isNamedLikePassword(input.name));
    }
    for (const dsl::Node &node : blueprint.nodes) {
        learn(node.properties, false);
        for (const dsl::Operation &operation : node.operations)
            learn(operation.inputs, false);
    }
}

Value HiddenValues::shown(const Value &value, const QStringList &names) const
{
    return hide(value, std::ranges::any_of(names, dsl::isNamedLikePassword));
}

void HiddenValues::learn(const Value &value, bool isPrivate)
{
    if (isPrivate && value.string().size() >= shortestSought)
        m_texts.insert(value.string());
    if (value.isScalar() || isLookup(value))
        return;
    for (const Value &item : value.list())
        learn(item, isPrivate);
    for (const Entry &entry : value.map())
        learn(entry.value, isPrivate || dsl::isNamedLikePassword(entry.name));
}

Value HiddenValues::hide(const Value &value, bool isPrivate) const
{
    if (value.isScalar()) {
        const QString &text = value.string();
        const auto isInText = [&](const QString &password) { return text.contains(password); };
        const bool isHidden = (isPrivate && couldBePassword(value)) || text.contains(u"PRIVATE KEY-----")
                              || std::ranges::any_of(m_texts, isInText);
        return isHidden ? Value("<hidden>") : value;
    }
    if (isLookup(value))
        return value;
    if (value.isList()) {
        ValueList items;
        for (const Value &item : value.list())
            items.append(hide(item, isPrivate));
        return items;
    }
    ValueMap entries;
    for (const Entry &entry : value.map())
        entries.insert({entry.name, hide(entry.value, isPrivate || dsl::isNamedLikePassword(entry.name))});
    return entries;
}

} // namespace cyano::diff
