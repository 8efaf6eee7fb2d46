#include "core/blueprint/dsl/function_sites.h"

#include "core/blueprint/dsl/transform.h"

namespace cyano::dsl {

namespace {

/// Writes to the copy only where a value changed, so that the rest stays shared with the original.
class Rewriter
{
public:
    using Rewrite = std::function<Value(const Value &, const Site &)>;

    Rewriter(const Blueprint &blueprint, const Rewrite &rewrite) : result(blueprint), m_rewrite(rewrite)
    {
        for (qsizetype i = 0; i < blueprint.nodes.size(); ++i)
            rewriteNode(blueprint.nodes.at(i), [&, i]() -> Node & { return result.nodes.edit(i); });
        for (const auto section : {&Blueprint::outputs, &Blueprint::capabilities}) {
            for (qsizetype i = 0; i < (blueprint.*section).size(); ++i) {
                const Value &old = (blueprint.*section).at(i).value;
                if (const Value value = rewrite(old, {}); !value.isSharedWith(old))
                    (result.*section).edit(i).value = value;
            }
        }
        for (qsizetype i = 0; i < blueprint.scalingGroups.size(); ++i) {
            if (const auto counts = rewriteEach(blueprint.scalingGroups.at(i).instances.functions, {}))
                result.scalingGroups.edit(i).instances.functions = counts->map();
        }
        for (const auto section :
             {&Blueprint::labels, &Blueprint::resourceTags, &Blueprint::deploymentSettings})
            result.*section = rewriteEach(blueprint.*section, {}).value_or(blueprint.*section);
    }

    Blueprint result;

private:
    /// A mapping of named values is never itself a call, even if its one key is `merge`.
    std::optional<Value> rewriteEach(const Value &values, const Site &site) const
    {
        const Value rewritten =
            transformChildren(values, [&](const Value &value) { return m_rewrite(value, site); });
        return rewritten.isSharedWith(values) ? std::nullopt : std::optional(rewritten);
    }

    template <typename Edit>
    void rewriteOperations(const Operations &operations, Site site, Edit edit) const
    {
        for (qsizetype i = 0; i < operations.size(); ++i) {
            site.operation = &operations.at(i);
            if (!site.operation->isImplemented())
                continue;
            if (const auto inputs = rewriteEach(site.operation->inputs, site))
                edit().edit(i).inputs = *inputs;
        }
    }

    template <typename Edit>
    void rewriteNode(const Node &node, Edit edit) const
    {
        if (const auto properties = rewriteEach(node.properties, {&node}))
            edit().properties = *properties;
        if (const auto counts = rewriteEach(node.instances.functions, {&node}))
            edit().instances.functions = counts->map();
        rewriteOperations(node.operations, {&node}, [&]() -> Operations & { return edit().operations; });
        for (qsizetype i = 0; i < node.relationships.size(); ++i) {
            const Relationship &relationship = node.relationships.at(i);
            for (const auto side : {&Relationship::sourceOperations, &Relationship::targetOperations}) {
                rewriteOperations(relationship.*side, {&node, &relationship},
                                  [&]() -> Operations & { return edit().relationships[i].*side; });
            }
        }
    }

    const Rewrite &m_rewrite;
};

} // namespace

QString Site::nodeNamed(const QString &argument) const
{
    if (argument == u"SELF")
        return node && !relationship ? node->name : QString();
    if (argument == u"SOURCE")
        return relationship ? node->name : QString();
    if (argument == u"TARGET")
        return relationship ? relationship->target : QString();
    return argument;
}

Blueprint rewriteSites(const Blueprint &blueprint,
                       const std::function<Value(const Value &, const Site &)> &rewrite)
{
    return Rewriter(blueprint, rewrite).result;
}

void visitSites(const Blueprint &blueprint, const std::function<void(const Value &, const Site &)> &visit)
{
    rewriteSites(blueprint, [&](const Value &value, const Site &site) {
        visit(value, site);
        return value;
    });
}

} // namespace cyano::dsl
