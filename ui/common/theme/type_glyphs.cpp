// Chooses the icon of a node type from its name.

#include "core/blueprint/dsl/dialect.h"
#include "ui/common/theme/icons.h"

#include <QRegularExpression>

namespace cyano::ui::theme {

namespace {

struct Rule
{
    QRegularExpression pattern;
    Glyph glyph;
};

Rule rule(const QString &pattern, const QString &icon, Role role = Role::SecondaryText)
{
    return {QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), {icon, role}};
}

/// For whole names, less any `.nodes`. In the official plugins, the service often says more than the last
/// part.
const QList<Rule> &serviceRules()
{
    static const QList<Rule> all{
        rule(R"(\.(rds|dynamodb)\.)", "database"),
        rule(R"(\.lambda\.)", "function", Role::Accent),
        rule(R"(\.route53\.)", "dns", Role::Network),
        rule(R"(\.(sqs|sns)\.|\.gcp\.(topic|subscription|acknowledge|pullrequest))", "queue"),
        rule(R"(\.elb\.|\.loadbalancer\.|\.kubernetes\.resources\.service$)"
             R"(|\.gcp\.\w*(backendservice|urlmap|targetproxy|forwardingrule|healthcheck)$)",
             "balancer", Role::Network),
        rule(R"(\.s3\.)", "bucket", Role::Accent),
        rule(R"(\.efs\.|\.datastore$|\.vsphere\.\w*iso$)", "storage", Role::Accent),
        rule(R"(\.ebs\w+$)", "volume", Role::Accent),
        rule(
            R"(\.autoscaling\.|\.(spotfleetrequest|availabilityset|resourcepool|vapp)$|\.gcp\.instancegroup$)",
            "group", Role::Accent),
        rule(R"(\.cloudwatch\.|\.gcp\.(stackdriver|logging))", "monitor"),
        rule(R"(\.kms\.|\.secrets\.|\.authenticationtoken$)", "key", Role::Function),
        rule(R"(\.cognito|\.iam\.\w+profile$|\.serviceaccount$)", "user", Role::Function),
        rule(R"(\.eks\.|\.ecs\.cluster$|\.kubernetes(cluster|nodepool)|\.(managedcluster|containerservice)$)"
             R"(|\.kubernetes\.(master|resources\.(node|sharedcluster))$)",
             "cluster"),
        rule(R"(\.vsphere\.(cluster|datacenter)$)", "cluster", Role::Accent),
        rule(R"(\.ansible\.|\.ansible_playbook$|\.cloudinit\.|\.virtualmachineextension$|\.codepipeline\.)",
             "script"),
        rule(R"(\.helm\.binary$|\.terminal\.)", "terminal"),
        rule(R"(\.helm\.(repo|registry)$|\.resourcegroup$|\.vmfolder$|\.resources\.namespace$)", "folder"),
        rule(R"(\.helm\.|\.cloudformation\.|\.azure\.deployment$|\.(deployment|nodeinstance)proxy$)",
             "module"),
        rule(R"(\.resources\.ingress$|\.natrules$)", "router", Role::Network),
        rule(R"(\.resources\.configmap$|\.configuration_?loader$)", "settings"),
        rule(R"(filedefinedresources?$|^cloudify\.(file|ftp)$|\.container_files$)", "file"),
        rule(R"(\.(ecs|ecr)\.|\.docker\.images?$|\.blueprintdefinedresource$)", "container"),
        rule(R"(\.docker\.host_details$|\.vsphere\.\w+deployment$)", "server", Role::Accent),
        rule(R"(\.vsphere\.(\w+device|serialport|scsicontroller)$)", "plugin", Role::Accent),
        rule(R"(\.ipconfiguration$|\.gcp\.access$)", "port", Role::Network),
        rule(R"(\.dhcp\w+$)", "network", Role::Network),
        rule(R"(\.azure\.(webapp|plan)$)", "web-server"),
        rule(R"(\.rest\.\w*requests$)", "external"),
        rule(R"(\.ec2\.tags$)", "tag"),
        rule(R"(\.template\.(nativeedge|application)vm$)", "server", Role::Accent),
        rule(R"(\.template\.nativeedgecompose$)", "container"),
        rule(R"(\.template\.(registrylogin|clientcredentials|\w*license)$)", "key", Role::Function),
        rule(R"(\.template\.outcomeclusterendpoint$)", "cluster"),
        rule(R"(\.template\.\w*softwarepackages$)", "module"),
    };
    return all;
}

/// For the last part of a name.
const QList<Rule> &nameRules()
{
    // The first match wins, so the particular comes before the general.
    static const QList<Rule> all{
        rule("security|firewall|(?-i:ACL|Acl|(^|_)acl)|rbac|policy|role", "shield", Role::Function),
        rule("key(pair)?s?$|secret|certificate|credentials|login$", "key", Role::Function),
        rule("user$|project|tenant|^group$", "user", Role::Function),
        rule("(floating|virtual|elastic|public)_?ip", "floating-ip", Role::Network),
        rule("subnet", "subnet", Role::Network),
        rule("balancer|^elb|listener", "balancer", Role::Network),
        rule("vpn", "vpn", Role::Network),
        rule("route|gateway", "router", Role::Network),
        rule("^port(?!al)|interface|^nics?$", "port", Role::Network),
        rule("dns|zone$|recordset", "dns", Role::Network),
        rule("shares?$|filesystem|storage|bucket", "storage", Role::Accent),
        rule("network|vpc|vnet", "network", Role::Network),
        rule("volume|disk", "volume", Role::Accent),
        rule("image|snapshot|iso$", "image", Role::Accent),
        rule("flavor", "settings", Role::Accent),
        rule("servergroup|aggregate|tier$", "group", Role::Accent),
        rule("database|dbms|sql|mongo|redis|db$", "database"),
        rule("webserver|nginx|httpd", "web-server"),
        rule("messagebus", "queue"),
        rule("vm$", "server", Role::Accent),
        rule("application", "application"),
        rule("container|docker|compose$|pod$", "container"),
        rule("^compute$|^(windows)?server$|virtualmachine|^instances?$|host$", "server", Role::Accent),
        rule("module|component|terraform", "module"),
    };
    return all;
}

const Rule *firstMatch(const QList<Rule> &rules, const QString &name)
{
    const auto found =
        std::ranges::find_if(rules, [&](const Rule &rule) { return name.contains(rule.pattern); });
    return found == rules.end() ? nullptr : &*found;
}

Glyph findGlyph(QStringList hierarchy)
{
    for (QString &type : hierarchy)
        type = dsl::cloudifyName(type);
    // A machine is a machine, whatever it is named after.
    if (hierarchy.contains(u"cloudify.nodes.Compute"))
        return {"server", Role::Accent};
    if (hierarchy.contains(u"cloudify.nodes.Component"))
        return {"component", Role::Accent};
    if (hierarchy.contains(u"cloudify.nodes.SharedResource") && hierarchy.filter(".SharedCluster").isEmpty())
        return {"shared", Role::Network};
    for (auto type = hierarchy.crbegin(); type != hierarchy.crend(); ++type) {
        if (const Rule *found = firstMatch(serviceRules(), QString(*type).replace(".nodes.", ".")))
            return found->glyph;
        if (const Rule *found = firstMatch(nameRules(), type->section(u'.', -1)))
            return found->glyph;
    }
    return {"generic", Role::SecondaryText};
}

} // namespace

Glyph glyphForType(const QStringList &hierarchy)
{
    thread_local QHash<QStringList, Glyph> known;
    Glyph &glyph = known[hierarchy];
    if (glyph.icon.isEmpty())
        glyph = findGlyph(hierarchy);
    return glyph;
}

} // namespace cyano::ui::theme
