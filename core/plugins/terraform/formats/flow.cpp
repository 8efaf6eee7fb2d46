#include "core/plugins/terraform/formats/flow.h"

#include "core/plugins/terraform/formats/state.h"

#include <QRegularExpression>

namespace cyano::terraform {

namespace {

using Pattern = QRegularExpression;

QList<Placed> referrers(const QString &prefix, const QString &name, const Configuration &configuration)
{
    QList<Placed> found;
    if (const Module *module = configuration.moduleAt(prefix)) {
        for (const Definition &other : module->definitions) {
            if (other.refersTo(name))
                found.append({prefix, &other});
        }
    }
    return found;
}

QList<Placed> receiversOf(const Placed &from, const Configuration &configuration)
{
    const QString &name = from.definition->name;
    if (from.definition->isArgument())
        return referrers(from.prefix + name.section(u'.', 0, 1) + u'.', name.section(u'.', 2), configuration);
    if (!name.startsWith(u"output."))
        return referrers(from.prefix, name, configuration);
    if (from.prefix.isEmpty())
        return {};
    const QString call = from.prefix.section(u'.', -3, -2);
    const Pattern output(Pattern::escape(call) + R"((\[[^\n]*?\])?\.)"
                         + Pattern::escape(name.section(u'.', 1)) + R"((?![\w-]))");
    QList<Placed> found = referrers(from.prefix.chopped(call.size() + 1), call, configuration);
    found.removeIf([&](const Placed &other) { return !other.definition->code.contains(output); });
    return found;
}

} // namespace

bool isMachineType(const QString &type)
{
    static const Pattern types(
        R"(\A(aws_(instance|spot_instance_request|autoscaling_group)|google_compute_(instance(_from_template)?|)"
        R"((region_)?instance_group_manager)|azurerm_(\w+_)?virtual_machine(_scale_set)?|openstack_compute_instance_v2)\z)");
    return type.contains(types);
}

bool isGoBetween(const Definition &definition)
{
    static const Pattern templates(
        R"(\A(aws_launch_(template|configuration)|google_compute_(region_)?instance_template|cloudinit_config|template_\w+)\.)");
    return definition.isResource() ? definition.name.contains(templates)
                                   : definition.isArgument() || !definition.name.startsWith(u"module.");
}

bool isElsewhere(const QString &type)
{
    static const QStringList here = {"terraform", "null", "local", "docker", "shell", "random", "time"};
    return !here.contains(type.section(u'_', 0, 0));
}

QList<Placed> pathOf(const Placed &holder, const Configuration &configuration)
{
    QList<Placed> reached = {holder};
    for (qsizetype index = 0; index < reached.size(); ++index) {
        if (!isGoBetween(*reached[index].definition))
            continue;
        for (const Placed &next : receiversOf(reached[index], configuration)) {
            if (!reached.contains(next))
                reached.append(next);
        }
    }
    // A template may also be used by a policy or an alarm.
    const auto isMachine = [](const Placed &each) {
        return !isGoBetween(*each.definition)
               && (isMachineType(typeOf(each.definition->name))
                   || each.definition->item.find(u"virtual_machine_id"));
    };
    if (std::ranges::any_of(reached, isMachine))
        reached.removeIf([&](const Placed &each) {
            return each.definition->isResource() && !isGoBetween(*each.definition) && !isMachine(each);
        });
    return reached;
}

QList<Placed> usersOf(const Placed &holder, const Configuration &configuration)
{
    QList<Placed> users = pathOf(holder, configuration);
    users.removeIf([](const Placed &each) { return isGoBetween(*each.definition); });
    return users;
}

} // namespace cyano::terraform
