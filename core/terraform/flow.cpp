#include "core/terraform/flow.h"

#include "core/terraform/state.h"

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

QList<Placed> usersOf(const Placed &holder, const Configuration &configuration)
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
    reached.removeIf([](const Placed &each) { return isGoBetween(*each.definition); });
    // A template may also be used by a policy or an alarm.
    const auto isMachine = [](const Placed &each) {
        return isMachineType(typeOf(each.definition->name))
               || each.definition->item.find(u"virtual_machine_id");
    };
    if (std::ranges::any_of(reached, isMachine))
        reached.removeIf(
            [&](const Placed &each) { return each.definition->isResource() && !isMachine(each); });
    return reached;
}

bool isForWindows(const Placed &placed, const Configuration &configuration)
{
    static const Pattern windows(
        R"re(\bos_profile_windows_config\b|"CustomScriptExtension\\?"|<powershell>|#ps1|)re"
        R"re(\bpowershell(\.exe)? +-\w|\b(windows-startup|sysprep-specialize)-script-)re");
    static const Pattern linuxSigns(R"(#cloud-config|#!/|\bbash\b)");
    const Definition &definition = *placed.definition;
    if (definition.name.startsWith(u"azurerm_windows_") || definition.name.startsWith(u"azurerm_linux_"))
        return definition.name.startsWith(u"azurerm_windows_");

    // A command is for the machine that it is sent to, whichever others it mentions.
    if (const Item *served = definition.item.find(u"virtual_machine_id")) {
        const Definition reference{.code = configuration.codeOf(served->value)};
        for (const Definition &machine : configuration.moduleAt(placed.prefix)->definitions) {
            if (machine.isResource() && isMachineType(typeOf(machine.name))
                && reference.refersTo(machine.name))
                return machine.name.startsWith(u"azurerm_windows_") || machine.code.contains(windows);
        }
    }
    QString code = definition.code;
    for (const SourceRange &attachment : definition.attachments)
        code += configuration.codeOf(attachment);
    return code.contains(windows)
           || (code.contains(u"azurerm_windows_virtual_machine") && !code.contains(linuxSigns));
}

} // namespace cyano::terraform
