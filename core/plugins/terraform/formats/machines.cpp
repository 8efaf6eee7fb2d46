#include "core/plugins/terraform/formats/machines.h"

#include "core/plugins/terraform/formats/slipstream.h"
#include "core/plugins/terraform/formats/state.h"

namespace cyano::terraform {

namespace {

/// The strings under these names, at any depth, in the order of the names.
QStringList stringsNamed(const Value &attributes, const QStringList &names)
{
    QStringList found;
    for (const QString &name : names)
        found += stringsIn(attributes[name]);
    for (const Value &item : attributes.list())
        found += stringsNamed(item, names);
    for (const Entry &entry : attributes.map())
        found += stringsNamed(entry.value, names);
    return found;
}

QStringList addressesOf(const Machine &machine)
{
    return stringsNamed(machine.attributes, {"private_ip", "private_ip_address", "network_ip", "access_ip_v4",
                                             "public_ip", "public_ip_address", "nat_ip", "ipv4_address"});
}

int likeness(const Machine &machine, const Caller &caller)
{
    const QString label = caller.addresses.filter("label:").value(0);
    if (!label.isEmpty() && label.mid(6) != labelOf(machine.resource))
        return -1;
    int score = label.isEmpty() ? 0 : 1;
    for (const QString &address : addressesOf(machine))
        score += caller.addresses.contains(address);
    for (const char *name : {"name", "computer_name", "hostname", "private_dns"}) {
        const QString host = machine.attributes[QString::fromLatin1(name)].string().section(u'.', 0, 0);
        score +=
            !host.isEmpty() && host.compare(caller.hostName.section(u'.', 0, 0), Qt::CaseInsensitive) == 0;
    }
    return score;
}

/// The index of the one machine that is most like the caller, or -1.
qsizetype likeliest(const QList<Machine> &machines, const Caller &caller)
{
    QList<int> scores;
    scores.reserve(machines.size());
    for (const Machine &machine : machines)
        scores.append(likeness(machine, caller));
    const int best = scores.isEmpty() ? 0 : std::ranges::max(scores);
    return best > 0 && scores.count(best) == 1 ? scores.indexOf(best) : -1;
}

} // namespace

QString Machine::ip() const
{
    return addressesOf(*this).value(0);
}

qint64 machineCount(const QString &address, const Value &attributes)
{
    const QString type = typeOf(address);
    if (type == u"aws_autoscaling_group")
        return attributes["desired_capacity"].toInteger(attributes["min_size"].toInteger());
    if (type.endsWith(u"_instance_group_manager"))
        return attributes["target_size"].toInteger();
    return type.endsWith(u"_scale_set") ? attributes["instances"].toInteger() : 1;
}

QList<Machine> machinesOf(const QString &address, const ValueMap &objects)
{
    const Value attributes = Value(objects)[address]["attributes"];
    if (const QString &served = attributes["virtual_machine_id"].string(); !served.isEmpty()) {
        for (const Entry &other : objects) {
            if (other.value["attributes"]["id"].string().compare(served, Qt::CaseInsensitive) == 0)
                return {{other.name, address, other.value["attributes"]}};
        }
    }
    // Nothing but a group's size is ever zero.
    if (machineCount(address, {}) == 1)
        return {{address, address, attributes}};
    QList<Machine> members;
    for (qint64 number = 1; number <= machineCount(address, attributes); ++number)
        members.append(
            {address + " #" + QString::number(number), address, ValueMap{{"id", attributes["id"]}}});
    return members;
}

QMap<QString, qint64> matchCallers(QList<Machine> machines, QList<Caller> callers)
{
    QMap<QString, qint64> pairs;
    for (qsizetype index = 0; index < callers.size();) {
        if (const qsizetype found = likeliest(machines, callers[index]); found >= 0) {
            pairs.insert(machines.takeAt(found).address, callers.takeAt(index).id);
            index = 0;
        } else {
            ++index;
        }
    }
    const bool areAlike = std::ranges::all_of(
        machines, [&](const Machine &machine) { return machine.resource == machines.first().resource; });
    for (const Caller &caller : std::as_const(callers)) {
        if (areAlike && !machines.isEmpty() && likeness(machines.first(), caller) >= 0)
            pairs.insert(machines.takeFirst().address, caller.id);
    }
    return pairs;
}

} // namespace cyano::terraform
