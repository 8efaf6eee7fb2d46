// How the Store searches the log.

#include "core/deployment/store/store.h"

#include "core/deployment/store/rows.h"

namespace cyano::store {

using namespace model;

namespace {

Event readEvent(Columns row)
{
    return {row.number(),
            row.number(),
            levelNamed(row.text()),
            EventType::named(row.text()),
            row.text(),
            row.smallNumber(),
            row.text(),
            row.text(),
            row.text(),
            row.text()};
}

/// LIKE is quick but folds only ASCII, so it lets any other character pass, and GLOB has the last word.
std::pair<QVariant, QVariant> patternsFor(const QString &text)
{
    if (text.isEmpty())
        return {};
    QString like;
    QString glob;
    for (const char32_t code : text.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        const std::array<char32_t, 2> cases = {QChar::toLower(code), QChar::toUpper(code)};
        like += code > 0x7f                             ? QString("_")
                : QString(R"(%_\)").contains(character) ? u'\\' + character
                                                        : character;
        glob += cases[0] != cases[1] || QString("*?[").contains(character)
                    ? u'[' + QString::fromUcs4(cases.data(), 2) + u']'
                    : character;
    }
    return {QString(u'%' + like + u'%'), QString(u'*' + glob + u'*')};
}

qint64 orNoLimit(qint64 limit)
{
    return limit == 0 ? std::numeric_limits<qint64>::max() : limit;
}

QVariant listOrNull(const ValueList &list)
{
    return list.isEmpty() ? QVariant() : encode(list);
}

} // namespace

// Statements are kept by address, so each form has to be a literal.
#define SELECT_EVENTS_OF(deployment, owners, order)                                                                 \
    "SELECT e.id, time, level, type, x.id, task, instance, operation, message, " deployment                         \
    " FROM events e LEFT JOIN executions x ON e.execution = x.serial"                                               \
    " WHERE " owners " AND (? OR type != 'relayed')"                                                                \
    " AND e.id > ? AND e.id < ? AND (? IS NULL OR (message LIKE ? ESCAPE '\\' AND message GLOB ?)"                  \
    " OR (instance LIKE ? ESCAPE '\\' AND instance GLOB ?) OR (operation LIKE ? ESCAPE '\\' AND operation GLOB ?))" \
    " AND time BETWEEN ? AND ? AND (? IS NULL OR instr(?, level))"                                                  \
    " AND (? IS NULL OR instance IN (SELECT value FROM json_each(?)))"                                              \
    " AND (? IS NULL OR task IN (SELECT value FROM json_each(?)))"                                                  \
    " ORDER BY e.id " order " LIMIT ?"
#define SELECT_EVENTS(owner, order) SELECT_EVENTS_OF("''", owner " = ?", order)
// A child that has been removed is still found, by the runs that its parent started in it.
#define SELECT_FAMILY_EVENTS(order)                                                                          \
    "WITH RECURSIVE root(serial) AS (SELECT ?),"                                                             \
    " family(serial) AS (SELECT serial FROM root UNION SELECT target FROM dependencies"                      \
    " JOIN family ON deployment = family.serial WHERE kind = 'component'),"                                  \
    " runs(serial, id) AS (SELECT serial, id FROM executions WHERE deployment IN family"                     \
    " UNION SELECT c.serial, c.id FROM executions c JOIN runs ON c.caller = runs.id) " SELECT_EVENTS_OF(     \
        "coalesce((SELECT coalesce(d.id, removed_id) FROM deployments d"                                     \
        " WHERE d.serial = e.deployment AND d.serial NOT IN root), '')",                                     \
        "(e.deployment IN family OR e.execution IN (SELECT serial FROM runs))", order)

Result<QList<Event>> Store::events(const EventQuery &query)
{
    const bool ofExecution = !query.executionId.isEmpty();
    const bool ofRemoved = !query.removedKey.isEmpty();
    Result<Deployment> whole = ofExecution || ofRemoved ? Deployment() : deployment(query.deploymentId);
    if (ofRemoved) {
        const Result<qint64> serial =
            m_database.number("SELECT serial FROM deployments WHERE key = ?", {query.removedKey});
        whole = serial ? Result<Deployment>(Deployment{*serial}) : serial.failure();
    }
    if (!whole)
        return whole.failure();
    const Result<qint64> owner =
        ofExecution ? m_database.number("SELECT serial FROM executions WHERE id = ?", {query.executionId})
                    : whole->serial;
    if (!owner)
        return owner.failure();

    ValueList levels;
    for (int level = int(query.leastLevel); query.leastLevel != Level::Debug && level <= int(Level::Error);
         ++level)
        levels.append(levelName(Level(level)));
    const QVariant levelList = listOrNull(levels);
    const QVariant instances = listOrNull(Value::fromStrings(query.instanceIds).list());
    const QVariant tasks = listOrNull({query.tasks.begin(), query.tasks.end()});
    const auto [like, glob] = patternsFor(query.text);
    const bool ofFamily = !ofExecution && query.others == EventQuery::Others::Included;
    const int withRelayed = query.others == EventQuery::Others::AsRelayed;
    // A filter may read every row, which takes half as long straight through the table as by way of an index.
    const bool scans =
        !ofExecution && !ofFamily
        && (!query.text.isEmpty() || !query.instanceIds.isEmpty() || query.leastLevel > Level::Info);
    qint64 after = query.afterId;
    qint64 before = orNoLimit(query.beforeId);
    if (scans) {
        const Result<qint64> first =
            m_database.number("SELECT min(id) FROM events WHERE deployment = ?", {*owner});
        const Result<qint64> last = first ? lastEventId(*whole) : first;
        if (!last)
            return last.failure();
        after = std::max(after, *first - 1);
        before = std::min(before, *last + 1);
    }
    static const std::array<const char *, 8> forms = {
        SELECT_EVENTS("e.deployment", "ASC"),  SELECT_EVENTS("e.deployment", "DESC"),
        SELECT_EVENTS("e.execution", "ASC"),   SELECT_EVENTS("e.execution", "DESC"),
        SELECT_EVENTS("+e.deployment", "ASC"), SELECT_EVENTS("+e.deployment", "DESC"),
        SELECT_FAMILY_EVENTS("ASC"),           SELECT_FAMILY_EVENTS("DESC")};
    Result<QList<Event>> found =
        readAll(m_database, forms.at(6 * ofFamily + 4 * scans + 2 * ofExecution + query.newest),
                {*owner,
                 withRelayed,
                 after,
                 before,
                 like,
                 like,
                 glob,
                 like,
                 glob,
                 like,
                 glob,
                 query.since,
                 orNoLimit(query.until),
                 levelList,
                 levelList,
                 instances,
                 instances,
                 tasks,
                 tasks,
                 query.limit},
                readEvent);
    if (found && query.newest)
        std::ranges::reverse(*found);
    return found;
}

Result<qint64> Store::lastEventId(const Deployment &deployment)
{
    return m_database.number("SELECT max(id) FROM events WHERE deployment = ?", {deployment.serial});
}

} // namespace cyano::store
