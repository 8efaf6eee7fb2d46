#include "core/plugins/terraform/progress.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/formats/remote_plan.h"

#include <QRegularExpression>

namespace cyano::plugins::tf {

using model::Level;
using terraform::Phase;

Progress::Progress(engine::Call &call)
    : m_call(call),
      m_board(
          Value(call.deployment().topology.find(call.task().actorId())->notes)[terraform::boardNote].map())
{
}

void Progress::read(const QByteArrayList &lines)
{
    for (const QByteArray &line : lines) {
        if (const Result<Value> message = fromJson(line))
            readMessage(*message);
    }
    // A store that cannot be written fails the operation at its next step.
    std::ignore = save();
}

void Progress::readServerLog(const QByteArrayList &lines)
{
    static const QRegularExpression step(R"(\A\S.*: (Creat|Modif|Destr|Still )|\A(Apply|Destroy) complete)");
    read(lines);
    for (const QString &line : terraform::plainText(lines.join('\n')).split(u'\n')) {
        if (line.startsWith(u"Error: ") || !m_serverErrors.isEmpty())
            m_serverErrors += line + u'\n';
        else if (isVerbose && !line.startsWith(u'{') && line.contains(step))
            m_call.log(Level::Info, line);
    }
}

void Progress::readMessage(const Value &message)
{
    const QString &type = message["type"].string();
    const QString &address = message["hook"]["resource"]["addr"].string();
    const QString &action = message["hook"]["action"].string();
    if (type == u"diagnostic")
        return readDiagnostic(message["diagnostic"]);
    if (type == u"apply_complete" && action == u"delete" && onDestroyed)
        onDestroyed(address);
    if (action != u"read" && m_board.contains(address)) {
        if (type == u"apply_start")
            mark(address, Phase::Working, action);
        else if (type == u"apply_errored")
            mark(address, Phase::Failed, action);
        else if (type == u"apply_complete")
            mark(address, Phase::Done, m_doomed.contains(address) ? action : QString());
    }
    if (isVerbose && (type.startsWith(u"apply_") || type == u"provision_progress"))
        m_call.log(Level::Info, message["@message"].string());
}

QString Progress::placed(const QString &file, const QString &position, const QString &text) const
{
    if (file.isEmpty())
        return text;
    // Nobody sees the lines of a file that we wrote.
    return originalOf(file) + (file.startsWith(u"cyanotype_") ? QString() : QString(u':' + position)) + ": "
           + text;
}

void Progress::readDiagnostic(const Value &diagnostic)
{
    // Its snippet is left out, since that shows values.
    const Value &start = diagnostic["range"]["start"];
    const QString text =
        QString(diagnostic["summary"].string() + ". " + diagnostic["detail"].string()).trimmed();
    const QString message =
        placed(diagnostic["range"]["filename"].string(),
               start["line"].toPythonString() + u':' + start["column"].toPythonString(), text);
    if (diagnostic["severity"].string() != u"error")
        return m_call.log(Level::Warning, message);
    m_errors.append(message);
    m_call.log(Level::Error, message);
    if (const QString &address = diagnostic["address"].string(); m_board.contains(address))
        mark(address, Phase::Failed, {}, m_call.mask(text));
}

QString Progress::takeCause(const QString &errors)
{
    static const QRegularExpression heading("^Error: ", QRegularExpression::MultilineOption);
    static const QRegularExpression place(R"(\n  on (.+?) line (\d+).*(\n +\S.*)*)");
    QStringList causes = std::exchange(m_errors, {});
    const QString printed = std::exchange(m_serverErrors, {}) + errors;
    for (QString error : causes.isEmpty() ? printed.split(heading).mid(1) : QStringList()) {
        // `init` announces its errors with one more, which says nothing.
        if (error.contains(u"encountered problems during initiali"))
            continue;
        const QRegularExpressionMatch match = place.match(error);
        const QString file = match.captured(1);
        const QString line = match.captured(2);
        error.remove(place);
        causes.append(placed(
            file, line, QString(error.section(u'\n', 0, 0) + ". " + error.section(u'\n', 1)).simplified()));
        m_call.log(Level::Error, causes.last());
    }
    if (causes.isEmpty())
        return Tr::tr("Terraform failed. %1").arg(errors).trimmed();
    return causes.join(u'\n');
}

void Progress::mark(const QString &address, Phase phase, const QString &action, const QString &detail)
{
    const Value entry = terraform::boardEntry(phase, action, detail);
    const Entry *before = m_board.find(address);
    m_isChanged = m_isChanged || !before || before->value != entry;
    m_board.insert({address, entry});
}

void Progress::showPlan(const terraform::Plan &plan, Phase phase)
{
    ValueMap existing;
    for (const Value &resource : plan.json()["resource_changes"].list()) {
        if (resource["mode"].string() == u"managed")
            existing.insert({resource["address"].string(), {}});
    }
    showState(existing, false);
    m_doomed.clear();
    for (const terraform::Change &change : plan.changes()) {
        QStringList paths;
        for (const terraform::Change::Field &field : change.fields)
            paths.append(field.path);
        const QString drift = change.action == u"create" ? Tr::tr("It does not exist.") : paths.join(u", ");
        mark(change.address, phase, change.action, phase == Phase::Drifted ? drift : QString());
        if (change.action == u"delete")
            m_doomed.insert(change.address);
    }
}

void Progress::showState(const ValueMap &objects, bool keepsFailures)
{
    const ValueMap before = std::exchange(m_board, {});
    for (const Entry &object : objects) {
        if (object.value["status"].string() == u"tainted")
            mark(object.name, Phase::Failed, {}, Tr::tr("It was not finished, and will be replaced."));
        else
            mark(object.name, Phase::Done);
    }
    for (const Entry &entry : before) {
        if (keepsFailures && terraform::phaseOf(entry.value) == Phase::Failed)
            m_board.insert(entry);
    }
    m_isChanged = true;
}

Result<> Progress::save()
{
    return std::exchange(m_isChanged, false)
               ? m_call.setNote(m_call.task().actorId(), terraform::boardNote, Value(m_board))
               : Result<>();
}

} // namespace cyano::plugins::tf
