#include "core/blueprint/lsp/server.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/assist/passwords.h"
#include "core/blueprint/edit/saving.h"
#include "core/blueprint/library/copies.h"
#include "core/blueprint/lsp/names.h"
#include "core/blueprint/lsp/outline.h"

namespace cyano::lsp {

namespace {

const QString movePasswordCommand = QStringLiteral("cyano.movePasswordToSecret");

Value envelope(const QString &key, const Value &value)
{
    return ValueMap{{"jsonrpc", "2.0"}, {key, value}};
}

QString whyNoPlace(const Value &parameters, const QString &key)
{
    return (parameters[key].isNull()
                ? Tr::tr("The request is missing its '%1'.")
                : Tr::tr(
                      "The request's '%1' is invalid. A line and a character must be whole numbers from 0."))
        .arg(key);
}

} // namespace

Server::Server(ServerOptions options)
    : m_options(std::move(options)), m_project(m_buffers, m_options.imports, m_options.wake)
{
}

void Server::receive(const Frame &frame)
{
    const Result<Value> parsed = frame ? fromJson(*frame) : frame.failure();
    if (!parsed)
        return reply({}, refusal(Error::Parse, parsed.error()));
    const Value &message = *parsed;
    const Value &id = message["id"];
    const bool hasId = id.isInteger() || id.isString();
    // The editor's answer to a request of ours.
    if (!message.contains("method") && message.contains("id")
        && (message.contains("result") || message.contains("error")))
        return;
    if (!message["method"].isString() || (message.contains("id") && !hasId)) {
        return reply(hasId ? id : Value(),
                     refusal(Error::InvalidRequest,
                             Tr::tr("A message must be an object with a 'method', and any 'id' must be an "
                                    "integer or a string.")));
    }
    if (hasId)
        reply(id, answer(message["method"].string(), message["params"]));
    else
        take(message["method"].string(), message["params"]);
}

void Server::settle()
{
    if (m_stage != Stage::Running || !m_project.update())
        return;
    m_problems = problemsOf(m_project);
    QMap<QString, Value> now;
    for (const Buffer &buffer : m_buffers.all()) {
        if (m_project.blueprintOf(buffer.file->path()))
            now.insert(buffer.file->path(), ValueMap{{"uri", buffer.uri}, {"diagnostics", ValueList()}});
    }
    for (const QList<Problem> &problems : std::as_const(m_problems)) {
        ValueList items;
        for (const Problem &problem : problems)
            items.append(describeProblem(problem, m_buffers));
        const SourceFile &file = *problems.first().shownAt.file;
        now.insert(file.path(), ValueMap{{"uri", m_buffers.uriOf(file)}, {"diagnostics", items}});
    }

    const QString method = "textDocument/publishDiagnostics";
    for (auto old = m_published.cbegin(); old != m_published.cend(); ++old) {
        if (const Value &uri = (*old)["uri"]; now.value(old.key())["uri"] != uri)
            notify(method, ValueMap{{"uri", uri}, {"diagnostics", ValueList()}});
    }
    for (auto each = now.begin(); each != now.end(); ++each) {
        if (const Value version = m_buffers.all().value(each.key()).version; !version.isNull())
            *each = each->with("version", version);
        if (m_published.value(each.key()) != *each)
            notify(method, *each);
    }
    m_published = now;
}

void Server::reply(const Value &id, const Reply &reply) const
{
    const Value message = envelope("id", id);
    if (reply)
        return m_options.send(toJson(message.with("result", *reply)));
    const ValueMap error{{"code", int(reply.error().code)}, {"message", reply.error().message}};
    m_options.send(toJson(message.with("error", error)));
}

void Server::notify(const QString &method, const Value &parameters) const
{
    m_options.send(toJson(envelope("method", method).with("params", parameters)));
}

void Server::ask(const QString &method, const Value &parameters)
{
    m_options.send(
        toJson(envelope("id", ++m_requestCount).with("method", method).with("params", parameters)));
}

void Server::tellUser(Severity severity, const QString &message) const
{
    notify("window/showMessage",
           ValueMap{{"type", severity == Severity::Error ? 1 : 3}, {"message", message}});
}

Server::Reply Server::answer(const QString &method, const Value &parameters)
{
    if (m_stage == Stage::New && method == u"initialize")
        return initialize(parameters);
    if (m_stage == Stage::New)
        return refusal(Error::NotInitialized, Tr::tr("The first request must be 'initialize'."));
    if (m_stage == Stage::ShutDown || method == u"initialize")
        return refusal(Error::InvalidRequest, Tr::tr("It is too late for the request '%1'.").arg(method));
    // Not every editor tells of changes on disk, and edits made for an older text would damage a file.
    if (method == u"textDocument/rename" || method == u"textDocument/references")
        m_project.noteFilesChanged();
    settle();
    if (method == u"shutdown") {
        m_stage = Stage::ShutDown;
        return Value();
    }
    if (method == u"workspace/executeCommand")
        return movePassword(parameters);

    static const QStringList aboutFiles{"codeAction", "completion",    "definition", "documentSymbol",
                                        "hover",      "prepareRename", "references", "rename"};
    const QString verb = method.section(u'/', 1);
    if (!method.startsWith(u"textDocument/") || !aboutFiles.contains(verb))
        return refusal(Error::MethodNotFound, Tr::tr("The request '%1' is not known.").arg(method));
    const Value &uri = parameters["textDocument"]["uri"];
    if (!uri.isString())
        return refusal(Error::InvalidParameters,
                       Tr::tr("The request is missing its '%1'.").arg("textDocument"));
    const SourceFilePtr file = m_buffers.fileAt(pathOfUri(uri.string()));
    if (!file)
        return Value();
    if (verb == u"codeAction")
        return codeActions(*file, parameters);
    if (verb == u"documentSymbol") {
        const Value &nests =
            m_capabilities["textDocument"]["documentSymbol"]["hierarchicalDocumentSymbolSupport"];
        return m_project.blueprintOf(file->path()) ? outlineOf(file, m_buffers, nests.toBool()) : Value();
    }
    const std::optional<int> offset = m_buffers.offsetOf(*file, parameters["position"]);
    if (!offset)
        return refusal(Error::InvalidParameters, whyNoPlace(parameters, "position"));
    return answerAt(verb, {file, *offset}, parameters);
}

Server::Reply Server::answerAt(const QString &verb, const Cursor &cursor, const Value &parameters)
{
    const TermRequests terms(m_project, m_buffers, m_options.outside);
    if (verb == u"completion")
        return terms.completion(cursor);
    if (verb == u"hover")
        return terms.hover(cursor);
    if (verb == u"definition")
        return terms.definition(cursor);
    if (verb == u"references") {
        ValueList locations;
        for (const SourceRange &range :
             findNamings(m_project, cursor, parameters["context"]["includeDeclaration"].toBool()))
            locations.append(m_buffers.locationOf(range));
        return Value(locations);
    }
    if (verb == u"prepareRename") {
        const Result<SourceRange> name = nameToRename(m_project, cursor);
        if (!name)
            return refusal(Error::RequestFailed, name.error());
        return Value(ValueMap{{"range", m_buffers.rangeOf(*name)}, {"placeholder", name->text().toString()}});
    }
    if (!parameters["newName"].isString())
        return refusal(Error::InvalidParameters, Tr::tr("The request is missing its '%1'.").arg("newName"));
    const auto edits = renameAt(m_project, cursor, parameters["newName"].string());
    if (!edits)
        return refusal(Error::RequestFailed, edits.error());
    return editOf(*edits);
}

Value Server::initialize(const Value &parameters)
{
    constexpr int wholeText = 1;
    m_capabilities = parameters["capabilities"];
    m_stage = Stage::Running;
    const bool prepares = m_capabilities["textDocument"]["rename"]["prepareSupport"].toBool();
    const ValueMap capabilities{
        {"positionEncoding", "utf-16"},
        {"textDocumentSync", ValueMap{{"openClose", true}, {"change", wholeText}, {"save", true}}},
        {"completionProvider", Value().with("triggerCharacters", Value::fromStrings({".", "*", "$"}))},
        {"hoverProvider", true},
        {"definitionProvider", true},
        {"referencesProvider", true},
        {"documentSymbolProvider", true},
        {"codeActionProvider", true},
        {"renameProvider", prepares ? Value().with("prepareProvider", true) : Value(true)},
        {"executeCommandProvider", Value().with("commands", Value::fromStrings({movePasswordCommand}))}};
    const ValueMap about{{"name", "cyano"}, {"version", QCoreApplication::applicationVersion()}};
    return ValueMap{{"capabilities", capabilities}, {"serverInfo", about}};
}

void Server::take(const QString &method, const Value &parameters)
{
    m_wasToldToExit = m_wasToldToExit || method == u"exit";
    if (m_stage != Stage::Running)
        return;
    if (method == u"initialized")
        return watchFiles();
    if (method == u"workspace/didChangeWatchedFiles" || method == u"textDocument/didSave")
        return m_project.noteFilesChanged();
    const QString path = pathOfUri(parameters["textDocument"]["uri"].string());
    if (path.isEmpty())
        return;

    const bool wasOpen = m_buffers.all().contains(path);
    Result<> taken;
    if (method == u"textDocument/didOpen")
        taken = m_buffers.open(path, parameters);
    else if (method == u"textDocument/didChange")
        taken = m_buffers.change(path, parameters);
    else if (method == u"textDocument/didClose")
        m_buffers.close(path);
    else
        return;
    if (wasOpen != m_buffers.all().contains(path))
        m_project.noteFilesChanged();
    m_project.noteTyping(path);
    if (!taken && (wasOpen || method == u"textDocument/didOpen"))
        tellUser(Severity::Error, taken.error());
}

void Server::watchFiles()
{
    if (!m_capabilities["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"].toBool())
        return;
    const ValueList watchers{Value().with("globPattern", "**/*.{yaml,yml,lock,sh,py,ps1}")};
    const Value registration = ValueMap{{"id", "files"},
                                        {"method", "workspace/didChangeWatchedFiles"},
                                        {"registerOptions", Value().with("watchers", watchers)}};
    ask("client/registerCapability", Value().with("registrations", ValueList{registration}));
}

Server::Reply Server::codeActions(const SourceFile &file, const Value &parameters) const
{
    const std::optional<int> begin = m_buffers.offsetOf(file, parameters["range"]["start"]);
    const std::optional<int> end = m_buffers.offsetOf(file, parameters["range"]["end"]);
    if (!begin || !end)
        return refusal(Error::InvalidParameters, whyNoPlace(parameters, "range"));
    ValueList actions;
    // Editors ask for other kinds on saving, and apply whatever they get.
    if (const ValueList &kinds = parameters["context"]["only"].list();
        !kinds.isEmpty() && !kinds.contains(Value("quickfix")))
        return Value(actions);
    for (const Problem &problem : m_problems.value(file.path())) {
        const int line = problem.shownAt.start().line;
        if (line < file.positionAt(*begin).line || line > file.positionAt(*end).line)
            continue;
        for (const QuickFix &fix : problem.diagnostic.fixes) {
            const QString &path = fix.file->path();
            if (library::keptCopyAt(path) || (!m_buffers.fileAt(path) && !edit::isOnDisk(*fix.file, path)))
                continue;
            const Value action = ValueMap{{"title", fix.title},
                                          {"kind", "quickfix"},
                                          {"diagnostics", ValueList{describeProblem(problem, m_buffers)}},
                                          {"isPreferred", fix.safe}};
            if (!assist::fixMovesPassword(problem.diagnostic)) {
                actions.append(action.with("edit", editOf({{fix.file, fix.edits}})));
                continue;
            }
            const ValueList arguments{m_buffers.locationOf(problem.shownAt), problem.diagnostic.subject};
            actions.append(action.with(
                "command",
                ValueMap{{"title", fix.title}, {"command", movePasswordCommand}, {"arguments", arguments}}));
        }
    }
    return Value(actions);
}

Server::Reply Server::movePassword(const Value &parameters)
{
    if (parameters["command"].string() != movePasswordCommand) {
        return refusal(Error::InvalidParameters,
                       Tr::tr("The request '%1' is not known.").arg(parameters["command"].string()));
    }
    const ValueList &arguments = parameters["arguments"].list();
    const Value location = arguments.value(0);
    for (const Problem &problem : m_problems.value(pathOfUri(location["uri"].string()))) {
        const Diagnostic &diagnostic = problem.diagnostic;
        if (!assist::fixMovesPassword(diagnostic) || m_buffers.locationOf(diagnostic.range) != location
            || diagnostic.subject != arguments.value(1).string())
            continue;
        const Result<assist::StoredPassword> stored =
            assist::storePassword(secrets::Keychain(m_options.programFolder), *problem.blueprint, diagnostic);
        if (!stored)
            return refusal(Error::RequestFailed, assist::notStoredMessage(stored.error()));
        ask("workspace/applyEdit", Value().with("edit", editOf({{diagnostic.range.file, stored->edits}})));
        tellUser(Severity::Info,
                 Tr::tr("The value is now in the keyring, as the secret %1.").arg(stored->secret));
        return Value();
    }
    return refusal(Error::RequestFailed,
                   Tr::tr("The text has changed since this fix was offered. Ask for it again."));
}

Value Server::editOf(const QList<edit::FileEdits> &files) const
{
    return m_buffers.workspaceEditOf(
        files, m_capabilities["workspace"]["workspaceEdit"]["documentChanges"].toBool());
}

} // namespace cyano::lsp
