#include "ui/common/canvas/data_links.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"

namespace cyano::ui {

namespace {

bool isEarlyRead(const Diagnostic &diagnostic)
{
    return diagnostic.code == u"read-too-early";
}

} // namespace

bool hasEarlyReads(const dsl::Blueprint &blueprint)
{
    return std::ranges::any_of(blueprint.diagnostics, isEarlyRead);
}

QList<DataLink> findDataLinks(const dsl::Blueprint &blueprint, const layout::Layout &layout, bool onlyEarly)
{
    QList<SourceRange> warned;
    for (const Diagnostic &diagnostic : blueprint.diagnostics) {
        if (isEarlyRead(diagnostic))
            warned.append(diagnostic.range);
    }

    QMap<std::pair<int, int>, DataLink> links;
    for (const dsl::Node &node : blueprint.nodes) {
        dsl::forEachFunctionCall(node.definition, [&](const dsl::FunctionCall &call) {
            const ValueList &arguments = call.arguments.list();
            if (!dsl::takesNode(call.function) || arguments.size() < 2)
                return;
            const int from = layout.indexOf(node.name);
            const QString component = from < 0 ? QString() : layout.boxes.at(from).component;
            const int to = layout.indexOf(layout::innerName(component, arguments.first().string()));
            DataLink link{node.name};
            link.isEarly = std::ranges::any_of(
                warned, [&](const SourceRange &range) { return call.call.range().contains(range); });
            if (from < 0 || to < 0 || from == to || (onlyEarly && !link.isEarly))
                return;
            const QString &name = arguments.at(1).string();
            link.label = link.isEarly ? Tr::tr("reads %1 too early").arg(name) : name;
            if (link.isEarly || !links.contains({from, to}))
                links.insert({from, to}, link);
        });
    }

    QList<DataLink> result = links.values();
    const QList<layout::Route> routes = layout::routeOverlay(layout, links.keys());
    for (qsizetype i = 0; i < result.size(); ++i)
        result[i].route = routes.at(i);
    return result;
}

} // namespace cyano::ui
