#include "core/blueprint/edit/ranking.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/relationships.h"

#include <QRegularExpression>

#include <algorithm>

namespace cyano::edit {

namespace {

using Fit = RelationshipChoice::Fit;

/// What the name of a relationship type says about its ends. Each part may be empty.
struct Phrase
{
    QString subject;
    QString object;
    /// `openstack` in `cloudify.relationships.openstack.server_connected_to_port`.
    QString plugin;
    bool hasVerb = false;
    bool isUsersOwn = false;
};

Phrase phraseOf(const QString &type)
{
    static const QRegularExpression sentence(
        "^(?:(.*?)_)?(?:depends_on|[a-z]+ed_(?:to|in|on|by|with|from))(?:_(.*))?$");
    const QRegularExpressionMatch match = sentence.match(type.section(u'.', -1));
    const QString name = dsl::cloudifyName(type.section("--", -1));
    QStringList scopes = name.split(u'.');
    scopes.removeLast();
    scopes.removeAll("cloudify");
    scopes.removeAll("relationships");
    const bool isUsersOwn = !name.startsWith(u"cloudify.");
    return {match.captured(1).remove(u'_'), match.captured(2).remove(u'_'),
            isUsersOwn ? QString() : scopes.value(0), match.hasMatch(), isUsersOwn};
}

/// One end of a relationship, by what its type and that type's ancestors are called.
class End
{
public:
    End(const dsl::Blueprint &blueprint, const QString &typeName) : m_blueprint(blueprint)
    {
        const dsl::NodeType *type = blueprint.nodeTypes.find(typeName);
        m_hierarchy = type ? type->hierarchy : QStringList(typeName);
        for (const QString &name : std::as_const(m_hierarchy))
            m_words.append(wordsOfType(name));
    }

    bool belongsTo(const QString &plugin) const
    {
        return std::ranges::any_of(m_hierarchy,
                                   [&](const QString &name) { return name.split(u'.').contains(plugin); });
    }

    /// 0 if the noun is not a name for it. The more derived the type that it names, the higher.
    int scoreFor(const QString &noun, const Phrase &phrase) const
    {
        static const QStringList machines = {"server", "vm", "virtualmachine", "instance", "host", "node"};
        const bool mayGuess = phrase.isUsersOwn || belongsTo(phrase.plugin);
        int best = machines.contains(noun) && dsl::hasAncestor(m_hierarchy, dsl::names::compute) ? 5 : 0;
        for (qsizetype level = 0; level < m_words.size(); ++level) {
            const QStringList &words = m_words[level];
            const QString whole = words.join(QString());
            QString initials;
            for (const QString &word : words)
                initials += word.front();
            if (whole == noun && !isOutranked(level, phrase))
                best = std::max(best, 20 + int(level));
            else if (whole != noun && mayGuess
                     && (words.value(words.size() - 1) == noun || words.value(0) == noun + u'd'
                         || (initials == noun && noun.size() > 1)
                         || (phrase.isUsersOwn && whole.contains(noun))))
                best = std::max(best, 5);
        }
        return best;
    }

private:
    /// Whether the plugin means a type of its own by an ancestor's name: its VPC is a Network, but not its
    /// Network.
    bool isOutranked(qsizetype level, const Phrase &phrase) const
    {
        const QString scope = m_blueprint.spelled("cloudify." + phrase.plugin + u'.');
        const QString own = scope + "nodes." + m_hierarchy[level].section(u'.', -1);
        return m_blueprint.nodeTypes.contains(own) && !m_hierarchy.contains(own)
               && m_hierarchy.value(level + 1).startsWith(scope);
    }

    const dsl::Blueprint &m_blueprint;
    QStringList m_hierarchy;
    QList<QStringList> m_words;
};

struct Candidate
{
    RelationshipChoice choice;
    int score = 0;
};

Candidate assess(const dsl::RelationshipType &type, const End &source, const End &target, int uses)
{
    static const QStringList basic = {dsl::names::containedIn, dsl::names::dependsOn,
                                      dsl::names::connectedTo};
    Candidate candidate{{type.name, Fit::Other, type.derivesFrom(dsl::names::containedIn)}};
    const QString name = dsl::cloudifyName(type.name);
    const Phrase phrase = phraseOf(name);
    const int subject = source.scoreFor(phrase.subject, phrase);
    const int object = target.scoreFor(phrase.object, phrase);
    const bool isForeign =
        !phrase.plugin.isEmpty() && !source.belongsTo(phrase.plugin) && !target.belongsTo(phrase.plugin);
    const bool namesAnEnd = !phrase.subject.isEmpty() || !phrase.object.isEmpty();
    const bool suits =
        !isForeign && (phrase.subject.isEmpty() || subject > 0) && (phrase.object.isEmpty() || object > 0);

    if (basic.contains(name)) {
        candidate.choice.fit = Fit::General;
        candidate.score = 1 + int(basic.indexOf(name));
    } else if (uses > 0 || (suits && namesAnEnd)) {
        candidate.choice.fit = Fit::Made;
    } else if (suits && (phrase.hasVerb || phrase.isUsersOwn)) {
        candidate.choice.fit = Fit::General;
    }
    if (namesAnEnd && !isForeign) {
        // Plugins keep their old names beside the new ones, which are all under this prefix.
        const bool isCurrent = name.startsWith(u"cloudify.relationships.");
        candidate.score =
            2 * ((phrase.subject.isEmpty() ? 0 : subject) + (phrase.object.isEmpty() ? 0 : object))
            + (isCurrent ? 1 : 0);
    }
    // How a pair is usually nested says nothing of how it is wired.
    if (name != dsl::names::containedIn)
        candidate.score += 4 * std::min(uses, 3);
    return candidate;
}

} // namespace

QList<RelationshipChoice> rankRelationshipTypes(const dsl::Blueprint &blueprint, const QString &sourceType,
                                                const QString &targetType)
{
    QHash<QString, int> uses;
    for (const dsl::Node &node : blueprint.nodes) {
        if (node.type != sourceType)
            continue;
        for (const dsl::Relationship &relationship : node.relationships) {
            if (const dsl::Node *other = blueprint.nodes.find(relationship.target);
                other && other->type == targetType)
                ++uses[relationship.type];
        }
    }
    const End source(blueprint, sourceType);
    const End target(blueprint, targetType);
    QList<Candidate> candidates;
    for (const dsl::RelationshipType &type : blueprint.relationshipTypes)
        candidates.append(assess(type, source, target, uses.value(type.name)));
    std::ranges::stable_sort(candidates, {},
                             [](const Candidate &each) { return std::pair(each.choice.fit, -each.score); });

    QList<RelationshipChoice> choices;
    for (const Candidate &candidate : std::as_const(candidates))
        choices.append(candidate.choice);
    return choices;
}

QList<RelationshipChoice> rankRelationships(const dsl::Blueprint &blueprint, const QString &source,
                                            const QString &target)
{
    const dsl::Node *from = blueprint.nodes.find(source);
    const dsl::Node *to = blueprint.nodes.find(target);
    if (!from || !to)
        return {};
    QList<RelationshipChoice> choices = rankRelationshipTypes(blueprint, from->type, to->type);
    for (RelationshipChoice &choice : choices) {
        if (const Result<> allowed = checkRelationship(blueprint, source, target, choice.type); !allowed)
            choice.refusal = allowed.error();
    }
    std::ranges::stable_partition(choices,
                                  [](const RelationshipChoice &choice) { return choice.refusal.isEmpty(); });
    return choices;
}

QString containmentType(const dsl::Blueprint &blueprint, const QString &nodeType,
                        const QString &containerType)
{
    for (const RelationshipChoice &choice : rankRelationshipTypes(blueprint, nodeType, containerType)) {
        if (choice.isContainment && choice.fit == Fit::Made)
            return choice.type;
    }
    return blueprint.spelled(dsl::names::containedIn);
}

} // namespace cyano::edit
