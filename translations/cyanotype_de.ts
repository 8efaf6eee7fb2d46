<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CanvasCommands</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete relationship</source>
        <translation>Beziehung löschen</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>Gruppe %1 auflösen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Move %1 out</source>
        <translation>%1 herausnehmen</translation>
    </message>
    <message>
        <source>Move %1 into %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>%1 ausklappen</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>%1 einklappen</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Connect %1 to %2 instead</source>
        <translation>%1 stattdessen mit %2 verbinden</translation>
    </message>
    <message>
        <source>Change relationship to %1</source>
        <translation>Beziehung in %1 ändern</translation>
    </message>
    <message>
        <source>Reorder the relationships of %1</source>
        <translation>Beziehungen von %1 umordnen</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>Scale %1 as one</source>
        <translation>%1 als Einheit skalieren</translation>
    </message>
    <message>
        <source>Stop scaling %1 as one</source>
        <translation>%1 nicht mehr als Einheit skalieren</translation>
    </message>
    <message>
        <source>Change the members of %1</source>
        <translation>Mitglieder von %1 ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint of %1 has no nodes to show.</source>
        <translation>Der Blueprint von %1 hat keine Knoten zum Anzeigen.</translation>
    </message>
    <message>
        <source>The blueprint changed meanwhile, so nothing was extracted. Try again.</source>
        <translation>Der Blueprint wurde inzwischen geändert, daher wurde nichts ausgelagert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Extract %1</source>
        <translation>%1 auslagern</translation>
    </message>
    <message>
        <source>A folded picture arranges itself. To move nodes, press Z and choose Unfold All.</source>
        <translation>Ein gefaltetes Bild ordnet sich selbst an. Um Knoten zu verschieben, drücken Sie Z und wählen Sie „Alles entfalten“.</translation>
    </message>
    <message>
        <source>Focus arranges the picture itself. To move nodes, press Escape to leave it.</source>
        <translation>Der Fokus ordnet das Bild selbst an. Um Knoten zu verschieben, verlassen Sie ihn mit Esc.</translation>
    </message>
</context>
<context>
    <name>CanvasPrompts</name>
    <message>
        <source>scaling</source>
        <translation>skaliert</translation>
    </message>
    <message>
        <source>Connect %1 to a new node</source>
        <translation>%1 mit einem neuen Knoten verbinden</translation>
    </message>
    <message>
        <source>Add a node in %1</source>
        <translation>Knoten in %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Search types</source>
        <translation>Typen suchen</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Search relationships</source>
        <translation>Beziehungen suchen</translation>
    </message>
    <message>
        <source>Connect %1 to…</source>
        <translation>%1 verbinden mit…</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Move into…</source>
        <translation>Verschieben nach…</translation>
    </message>
    <message>
        <source>Connect %1 instead to…</source>
        <translation>%1 stattdessen verbinden mit…</translation>
    </message>
    <message>
        <source>Change %1 to…</source>
        <translation>%1 ändern in…</translation>
    </message>
    <message>
        <source>Add to group…</source>
        <translation>Zu Gruppe hinzufügen…</translation>
    </message>
    <message>
        <source>Search groups</source>
        <translation>Gruppen suchen</translation>
    </message>
    <message>
        <source>Remove from group…</source>
        <translation>Aus Gruppe entfernen…</translation>
    </message>
    <message>
        <source>Select a group</source>
        <translation>Gruppe auswählen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Extract as Component</source>
        <translation>Als Component auslagern</translation>
    </message>
    <message>
        <source>The nodes move to a new file of this name.</source>
        <translation>Die Knoten werden in eine neue Datei dieses Namens verschoben.</translation>
    </message>
</context>
<context>
    <name>CloudStack</name>
    <message>
        <source>project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>compute offering</source>
        <translation>Compute-Angebot</translation>
    </message>
    <message>
        <source>disk offering</source>
        <translation>Festplattenangebot</translation>
    </message>
    <message>
        <source>network offering</source>
        <translation>Netzwerkangebot</translation>
    </message>
    <message>
        <source>VPC offering</source>
        <translation>VPC-Angebot</translation>
    </message>
    <message>
        <source>template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>ACL</source>
        <translation>ACL</translation>
    </message>
    <message>
        <source>ACL rule</source>
        <translation>ACL-Regel</translation>
    </message>
    <message>
        <source>firewall rule</source>
        <translation>Firewall-Regel</translation>
    </message>
    <message>
        <source>egress rule</source>
        <translation>Egress-Regel</translation>
    </message>
    <message>
        <source>port map</source>
        <translation>Portweiterleitung</translation>
    </message>
    <message>
        <source>machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>VPC</source>
        <translation>VPC</translation>
    </message>
    <message>
        <source>security group</source>
        <translation>Sicherheitsgruppe</translation>
    </message>
    <message>
        <source>public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>key pair</source>
        <translation>Schlüsselpaar</translation>
    </message>
    <message>
        <source>VPN gateway</source>
        <translation>VPN-Gateway</translation>
    </message>
    <message>
        <source>customer gateway</source>
        <translation>Kunden-Gateway</translation>
    </message>
    <message>
        <source>VPN connection</source>
        <translation>VPN-Verbindung</translation>
    </message>
</context>
<context>
    <name>Cyanotype</name>
    <message>
        <source>To install the agent of &apos;%1&apos;, run this on its host:
%2</source>
        <translation>Um den Agenten von „%1“ zu installieren, führen Sie auf dem Host Folgendes aus:
%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no agent.</source>
        <translation>„%1“ hat keinen Agenten.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no agents.</source>
        <translation>Das Deployment „%1“ hat keine Agenten.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is connected.</source>
        <translation>Der Agent von „%1“ ist verbunden.</translation>
    </message>
    <message>
        <source>loopback</source>
        <translation>Loopback</translation>
    </message>
    <message>
        <source>List the hosts&apos; agents, and how far each has come.</source>
        <translation>Die Agenten der Hosts und ihren jeweiligen Stand auflisten.</translation>
    </message>
    <message>
        <source>Check that agents answer.</source>
        <translation>Prüfen, ob die Agenten antworten.</translation>
    </message>
    <message>
        <source>Restart agents.</source>
        <translation>Agenten neu starten.</translation>
    </message>
    <message>
        <source>Install agents again.</source>
        <translation>Agenten neu installieren.</translation>
    </message>
    <message>
        <source>Show or set where new agents dial back.</source>
        <translation>Anzeigen oder festlegen, wo sich neue Agenten zurückmelden.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Mögliche Werte: %1.</translation>
    </message>
    <message>
        <source>--format must be one of: %1.</source>
        <translation>--format muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>gültig</translation>
    </message>
    <message>
        <source>warnings: %1</source>
        <translation>Warnungen: %1</translation>
    </message>
    <message>
        <source>Nothing in the blueprint or its imports is called &apos;%1&apos;.</source>
        <translation>Nichts im Blueprint oder in seinen Importen heißt „%1“.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Check blueprints, and explain each mistake.</source>
        <translation>Blueprints prüfen und jeden Fehler erklären.</translation>
    </message>
    <message>
        <source>Apply the fixes that are safe, in place.</source>
        <translation>Sichere Korrekturen direkt in der Datei anwenden.</translation>
    </message>
    <message>
        <source>Print a blueprint with its imports and types applied.</source>
        <translation>Einen Blueprint mit aufgelösten Importen und Typen ausgeben.</translation>
    </message>
    <message>
        <source>A file or folder of inputs, or NAME=VALUE. May be repeated.</source>
        <translation>Eine Datei oder ein Ordner mit Eingaben, oder NAME=WERT. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Apply the inputs, evaluate functions and count instances.</source>
        <translation>Eingaben anwenden, Funktionen auswerten und Instanzen zählen.</translation>
    </message>
    <message>
        <source>Say where a type, property, operation or plugin comes from.</source>
        <translation>Zeigen, woher ein Typ, eine Eigenschaft, eine Operation oder ein Plugin stammt.</translation>
    </message>
    <message>
        <source>This must be a mapping, with one &apos;name: value&apos; on each line.</source>
        <translation>Dies muss ein Mapping mit einem „Name: Wert“ pro Zeile sein.</translation>
    </message>
    <message>
        <source>Usage: cyano COMMAND [OPTIONS]

Validates, edits and deploys Cloudify blueprints.

Commands:
%1
Run &apos;cyano COMMAND --help&apos; for a command&apos;s options.</source>
        <translation>Aufruf: cyano BEFEHL [OPTIONEN]

Prüft und bearbeitet Cloudify-Blueprints und stellt sie bereit.

Befehle:
%1
„cyano BEFEHL --help“ zeigt die Optionen eines Befehls.</translation>
    </message>
    <message>
        <source>Usage: cyano %1 [OPTIONS]

%2

Options:
%3</source>
        <translation>Aufruf: cyano %1 [OPTIONEN]

%2

Optionen:
%3</translation>
    </message>
    <message>
        <source>Fetch no import from the network.</source>
        <translation>Keine Importe aus dem Netzwerk abrufen.</translation>
    </message>
    <message>
        <source>A JSON object from import addresses to local files.</source>
        <translation>Ein JSON-Objekt, das Importadressen lokale Dateien zuordnet.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>See &apos;cyano %1 --help&apos;.</source>
        <translation>Siehe „cyano %1 --help“.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>Try: %1.</source>
        <translation>Versuchen Sie: %1.</translation>
    </message>
    <message>
        <source>See &apos;cyano --help&apos;.</source>
        <translation>Siehe „cyano --help“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>--ops is missing. See &apos;cyano edit --help&apos;.</source>
        <translation>--ops fehlt. Siehe „cyano edit --help“.</translation>
    </message>
    <message>
        <source>Change a blueprint by a list of commands, leaving its other lines as they are.</source>
        <translation>Einen Blueprint mit einer Befehlsliste ändern; die übrigen Zeilen bleiben unverändert.</translation>
    </message>
    <message>
        <source>A JSON list of commands.</source>
        <translation>Eine JSON-Liste von Befehlen.</translation>
    </message>
    <message>
        <source>Write the result here, and leave FILE as it is.</source>
        <translation>Das Ergebnis hierhin schreiben und FILE unverändert lassen.</translation>
    </message>
    <message>
        <source>The runner died, so the %1 workflow was interrupted.</source>
        <translation>Der Runner wurde unerwartet beendet, daher wurde der Workflow %1 unterbrochen.</translation>
    </message>
    <message>
        <source>To go on from here: cyano executions resume %1</source>
        <translation>So geht es ab hier weiter: cyano executions resume %1</translation>
    </message>
    <message>
        <source>To go on past failures: cyano uninstall %1 -p ignore_failure=true</source>
        <translation>So übergehen Sie Fehler: cyano uninstall %1 -p ignore_failure=true</translation>
    </message>
    <message>
        <source>The execution is being killed.</source>
        <translation>Die Ausführung wird sofort beendet.</translation>
    </message>
    <message>
        <source>The execution will end once its running operations have finished.</source>
        <translation>Die Ausführung endet, sobald ihre laufenden Operationen abgeschlossen sind.</translation>
    </message>
    <message>
        <source>Name the blueprint&apos;s file with -b FILE.</source>
        <translation>Geben Sie die Datei des Blueprints mit -b FILE an.</translation>
    </message>
    <message>
        <source>The new deployment. Default: the blueprint&apos;s folder&apos;s name.</source>
        <translation>Das neue Deployment. Standard: der Name des Blueprint-Ordners.</translation>
    </message>
    <message>
        <source>Create a deployment from a blueprint, and install it.</source>
        <translation>Ein Deployment aus einem Blueprint erstellen und installieren.</translation>
    </message>
    <message>
        <source>Create a deployment, and run nothing.</source>
        <translation>Ein Deployment erstellen, ohne etwas auszuführen.</translation>
    </message>
    <message>
        <source>The blueprint&apos;s file, or its id on the manager.</source>
        <translation>Die Datei des Blueprints oder seine ID auf dem Manager.</translation>
    </message>
    <message>
        <source>Forget a deployment that is uninstalled.</source>
        <translation>Ein deinstalliertes Deployment entfernen.</translation>
    </message>
    <message>
        <source>Run a workflow, and wait for it.</source>
        <translation>Einen Workflow ausführen und auf sein Ende warten.</translation>
    </message>
    <message>
        <source>Go on with an execution that failed, was cancelled or was interrupted.</source>
        <translation>Eine fehlgeschlagene, abgebrochene oder unterbrochene Ausführung wiederaufnehmen.</translation>
    </message>
    <message>
        <source>On a manager, run again the operations that were under way.</source>
        <translation>Auf einem Manager die Operationen wiederholen, die gerade liefen.</translation>
    </message>
    <message>
        <source>Let an execution go on from the breakpoint where it is paused.</source>
        <translation>Eine Ausführung ab dem Haltepunkt fortsetzen, an dem sie angehalten ist.</translation>
    </message>
    <message>
        <source>End the running operations too.</source>
        <translation>Auch die laufenden Operationen beenden.</translation>
    </message>
    <message>
        <source>The same as --kill.</source>
        <translation>Dasselbe wie --kill.</translation>
    </message>
    <message>
        <source>%1: fixed: %2</source>
        <translation>%1: korrigiert: %2</translation>
    </message>
    <message>
        <source>[%1] %2: %3 of %4 operations</source>
        <translation>[%1] %2: %3 von %4 Operationen</translation>
    </message>
    <message>
        <source>The deployment has been deleted.</source>
        <translation>Das Deployment wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 is still out of reach. The run may be going on there.</source>
        <translation>%1 ist weiterhin nicht erreichbar. Der Lauf geht dort möglicherweise weiter.</translation>
    </message>
    <message>
        <source>%1 answers again.</source>
        <translation>%1 antwortet wieder.</translation>
    </message>
    <message>
        <source>Killing the running operations.</source>
        <translation>Die laufenden Operationen werden sofort beendet.</translation>
    </message>
    <message>
        <source>Cancelling once the running operations have finished. Press Ctrl-C again to kill them.</source>
        <translation>Abbruch, sobald die laufenden Operationen abgeschlossen sind. Drücken Sie erneut Strg+C, um sie sofort zu beenden.</translation>
    </message>
    <message>
        <source>Paused. Go on in the window, or with: cyano executions continue %1</source>
        <translation>Angehalten. Fortsetzen im Fenster oder mit: cyano executions continue %1</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Added %1 %2. Import it with: %3</source>
        <translation>%1 %2 hinzugefügt. Zu importieren mit: %3</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>VERSION</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>QUELLE</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integriert</translation>
    </message>
    <message>
        <source>Removed %1 %2.</source>
        <translation>%1 %2 entfernt.</translation>
    </message>
    <message>
        <source>Added %1. Import it with: %2</source>
        <translation>%1 hinzugefügt. Zu importieren mit: %2</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The library has no blueprints. Add one with &apos;cyano blueprints add&apos;.</source>
        <translation>Die Bibliothek enthält keine Blueprints. Fügen Sie mit „cyano blueprints add“ einen hinzu.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Imports of %1 now read %2.</source>
        <translation>Importe von %1 lesen jetzt %2.</translation>
    </message>
    <message>
        <source>%1 is no longer mapped.</source>
        <translation>%1 ist nicht mehr zugeordnet.</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>No address is mapped. Map one with &apos;cyano imports map&apos;.</source>
        <translation>Keine Adresse ist zugeordnet. Ordnen Sie mit „cyano imports map“ eine zu.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>The plugin&apos;s YAML, for a wagon that has none.</source>
        <translation>Die YAML-Datei des Plugins, wenn der Wagon keine enthält.</translation>
    </message>
    <message>
        <source>The package&apos;s name, in place of the one it states.</source>
        <translation>Der Paketname, anstelle des im Paket angegebenen.</translation>
    </message>
    <message>
        <source>The package&apos;s version, in place of the one it states.</source>
        <translation>Die Paketversion, anstelle der im Paket angegebenen.</translation>
    </message>
    <message>
        <source>What to call it; by default, its folder&apos;s or archive&apos;s name.</source>
        <translation>Der Name dafür; standardmäßig der des Ordners oder Archivs.</translation>
    </message>
    <message>
        <source>The main file in a folder or archive.</source>
        <translation>Die Hauptdatei in einem Ordner oder Archiv.</translation>
    </message>
    <message>
        <source>Take the place of a blueprint with the same id.</source>
        <translation>Einen Blueprint mit derselben ID ersetzen.</translation>
    </message>
    <message>
        <source>cfy&apos;s name for &apos;plugins add&apos;.</source>
        <translation>So heißt „plugins add“ bei cfy.</translation>
    </message>
    <message>
        <source>List the plugins that &apos;plugin:&apos; imports can name.</source>
        <translation>Die Plugins auflisten, die mit „plugin:“ importiert werden können.</translation>
    </message>
    <message>
        <source>Add a copy of a blueprint to the library.</source>
        <translation>Die Kopie eines Blueprints zur Bibliothek hinzufügen.</translation>
    </message>
    <message>
        <source>cfy&apos;s name for &apos;blueprints add&apos;.</source>
        <translation>So heißt „blueprints add“ bei cfy.</translation>
    </message>
    <message>
        <source>List the blueprints that &apos;blueprint:&apos; imports can name.</source>
        <translation>Die Blueprints auflisten, die mit „blueprint:“ importiert werden können.</translation>
    </message>
    <message>
        <source>Remove a blueprint from the library.</source>
        <translation>Einen Blueprint aus der Bibliothek entfernen.</translation>
    </message>
    <message>
        <source>Read a local file whenever this address is imported.</source>
        <translation>Bei jedem Import dieser Adresse eine lokale Datei lesen.</translation>
    </message>
    <message>
        <source>Forget the file that an address is mapped to.</source>
        <translation>Die Zuordnung einer Adresse zu einer Datei aufheben.</translation>
    </message>
    <message>
        <source>List the mapped addresses.</source>
        <translation>Die zugeordneten Adressen auflisten.</translation>
    </message>
    <message>
        <source>Name the manager with --manager URL.</source>
        <translation>Geben Sie den Manager mit --manager URL an.</translation>
    </message>
    <message>
        <source>A new folder. Default: the blueprint&apos;s id.</source>
        <translation>Ein neuer Ordner. Standard: die ID des Blueprints.</translation>
    </message>
    <message>
        <source>Unpack a manager&apos;s blueprint into a folder.</source>
        <translation>Einen Blueprint vom Manager in einen Ordner entpacken.</translation>
    </message>
    <message>
        <source>A Cloudify Manager&apos;s address or profile, or &apos;local&apos; for this machine.</source>
        <translation>Adresse oder Profil eines Cloudify Managers, oder „local“ für diesen Rechner.</translation>
    </message>
    <message>
        <source>The manager&apos;s CA certificate.</source>
        <translation>Das CA-Zertifikat des Managers.</translation>
    </message>
    <message>
        <source>On the manager %1.</source>
        <translation>Auf dem Manager %1.</translation>
    </message>
    <message>
        <source>Added %1, which runs Cloudify %2.</source>
        <translation>%1 hinzugefügt; dort läuft Cloudify %2.</translation>
    </message>
    <message>
        <source>cfy has no such profile in ~/.cloudify/profiles.</source>
        <translation>cfy hat kein solches Profil in ~/.cloudify/profiles.</translation>
    </message>
    <message>
        <source>%1 is left out, since there is a profile of that name.</source>
        <translation>%1 wird ausgelassen, da es bereits ein Profil dieses Namens gibt.</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>%1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Keep no password or token; CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN will give it.</source>
        <translation>Kein Passwort oder Token speichern; es kommt dann aus CLOUDIFY_PASSWORD oder CLOUDIFY_TOKEN.</translation>
    </message>
    <message>
        <source>The user. Without one, a token is used.</source>
        <translation>Der Benutzer. Ohne Angabe wird ein Token verwendet.</translation>
    </message>
    <message>
        <source>The tenant. Default: default_tenant.</source>
        <translation>Der Mandant. Standard: default_tenant.</translation>
    </message>
    <message>
        <source>Try a Cloudify Manager, and remember it under a name.</source>
        <translation>Einen Cloudify Manager testen und unter einem Namen speichern.</translation>
    </message>
    <message>
        <source>List the managers&apos; profiles.</source>
        <translation>Die Profile der Manager auflisten.</translation>
    </message>
    <message>
        <source>Send commands to a profile&apos;s manager from now on, or to &apos;local&apos;.</source>
        <translation>Befehle ab jetzt an den Manager eines Profils oder an „local“ senden.</translation>
    </message>
    <message>
        <source>Forget a profile and its password.</source>
        <translation>Ein Profil samt Passwort entfernen.</translation>
    </message>
    <message>
        <source>There is no node instance &apos;%1&apos;.</source>
        <translation>Es gibt keine Knoteninstanz „%1“.</translation>
    </message>
    <message>
        <source>Name an execution, or a deployment with -d ID.</source>
        <translation>Geben Sie eine Ausführung oder mit -d ID ein Deployment an.</translation>
    </message>
    <message>
        <source>Only this node&apos;s instances.</source>
        <translation>Nur die Instanzen dieses Knotens.</translation>
    </message>
    <message>
        <source>Only this execution&apos;s events.</source>
        <translation>Nur die Ereignisse dieser Ausführung.</translation>
    </message>
    <message>
        <source>Go on until the run has ended. With --json, print an object to a line.</source>
        <translation>Bis zum Ende des Laufs folgen. Mit --json wird ein Objekt pro Zeile ausgegeben.</translation>
    </message>
    <message>
        <source>List the deployments.</source>
        <translation>Die Deployments auflisten.</translation>
    </message>
    <message>
        <source>Show a deployment&apos;s inputs.</source>
        <translation>Die Eingaben eines Deployments anzeigen.</translation>
    </message>
    <message>
        <source>Show a deployment&apos;s outputs.</source>
        <translation>Die Ausgaben eines Deployments anzeigen.</translation>
    </message>
    <message>
        <source>Show a deployment&apos;s capabilities.</source>
        <translation>Die Capabilities eines Deployments anzeigen.</translation>
    </message>
    <message>
        <source>List the executions, oldest first.</source>
        <translation>Die Ausführungen auflisten, die älteste zuerst.</translation>
    </message>
    <message>
        <source>Show one execution.</source>
        <translation>Eine Ausführung anzeigen.</translation>
    </message>
    <message>
        <source>List the node instances and their states.</source>
        <translation>Die Knoteninstanzen und ihre Zustände auflisten.</translation>
    </message>
    <message>
        <source>Show one node instance, with its runtime properties.</source>
        <translation>Eine Knoteninstanz mit ihren Laufzeiteigenschaften anzeigen.</translation>
    </message>
    <message>
        <source>Show the log of a deployment or an execution.</source>
        <translation>Das Protokoll eines Deployments oder einer Ausführung anzeigen.</translation>
    </message>
    <message>
        <source>--fail names &apos;%1&apos;, which is not a node.</source>
        <translation>--fail nennt „%1“, doch das ist kein Knoten.</translation>
    </message>
    <message>
        <source>--fail names &apos;%1&apos;, which implements no such operation.</source>
        <translation>--fail nennt „%1“, doch dieser Knoten implementiert keine solche Operation.</translation>
    </message>
    <message>
        <source>This is a rehearsal: nothing is run, and nothing is changed.</source>
        <translation>Dies ist ein Probelauf: Es wird nichts ausgeführt und nichts geändert.</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>Blockiert: %1</translation>
    </message>
    <message>
        <source>fix (--fix applies it):</source>
        <translation>Korrektur (--fix wendet sie an):</translation>
    </message>
    <message>
        <source>fix:</source>
        <translation>Korrektur:</translation>
    </message>
    <message>
        <source>--task-retries takes a whole number, or -1 for no limit.</source>
        <translation>--task-retries erwartet eine ganze Zahl oder -1 für unbegrenzt.</translation>
    </message>
    <message>
        <source>--task-retry-interval takes a number of seconds.</source>
        <translation>--task-retry-interval erwartet eine Anzahl von Sekunden.</translation>
    </message>
    <message>
        <source>--task-thread-pool-size takes a whole number from 1 up.</source>
        <translation>--task-thread-pool-size erwartet eine ganze Zahl ab 1.</translation>
    </message>
    <message>
        <source>--fail is only for a rehearsal. Add --dry-run.</source>
        <translation>--fail gilt nur für einen Probelauf. Ergänzen Sie --dry-run.</translation>
    </message>
    <message>
        <source>How often to retry a failed operation; -1 for ever. Default: 0.</source>
        <translation>Wie oft eine fehlgeschlagene Operation wiederholt wird; -1 für endlos. Standard: 0.</translation>
    </message>
    <message>
        <source>Seconds to wait before a retry. Default: 1.</source>
        <translation>Wartezeit in Sekunden vor einer Wiederholung. Standard: 1.</translation>
    </message>
    <message>
        <source>How many operations may run at once. Default: 32.</source>
        <translation>Wie viele Operationen gleichzeitig laufen dürfen. Standard: 32.</translation>
    </message>
    <message>
        <source>Rehearse: follow the real order, but run and change nothing.</source>
        <translation>Probelauf: der echten Reihenfolge folgen, aber nichts ausführen oder ändern.</translation>
    </message>
    <message>
        <source>With --dry-run, make a node&apos;s operations fail, or just one of them.</source>
        <translation>Mit --dry-run die Operationen eines Knotens oder nur eine davon fehlschlagen lassen.</translation>
    </message>
    <message>
        <source>Labels for the deployment, as key:value,key:value.</source>
        <translation>Labels für das Deployment, als Schlüssel:Wert,Schlüssel:Wert.</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; is not written as key:value.</source>
        <translation>Das Label „%1“ hat nicht die Form Schlüssel:Wert.</translation>
    </message>
    <message>
        <source>Type the value, which will not be shown, and press Enter:</source>
        <translation>Geben Sie den Wert ein (er wird nicht angezeigt) und drücken Sie die Eingabetaste:</translation>
    </message>
    <message>
        <source>Give the value with -s or with -f, not both.</source>
        <translation>Geben Sie den Wert mit -s oder mit -f an, nicht mit beiden.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>A secret must be UTF-8 text. Encode binary data first, with base64 for example.</source>
        <translation>Ein Secret muss UTF-8-Text sein. Kodieren Sie Binärdaten vorher, zum Beispiel mit base64.</translation>
    </message>
    <message>
        <source>The value. Others can see it in the list of processes.</source>
        <translation>Der Wert. Andere können ihn in der Prozessliste sehen.</translation>
    </message>
    <message>
        <source>A file with the value. With neither option, it is read from standard input.</source>
        <translation>Eine Datei mit dem Wert. Fehlen beide Optionen, wird er von der Standardeingabe gelesen.</translation>
    </message>
    <message>
        <source>Replace the value if it exists.</source>
        <translation>Den Wert ersetzen, falls er existiert.</translation>
    </message>
    <message>
        <source>Change a secret&apos;s value.</source>
        <translation>Den Wert eines Secrets ändern.</translation>
    </message>
    <message>
        <source>List the secrets&apos; names.</source>
        <translation>Die Namen der Secrets auflisten.</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
    <message>
        <source>The deployment.</source>
        <translation>Das Deployment.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Name the deployment with -d ID.</source>
        <translation>Geben Sie das Deployment mit -d ID an.</translation>
    </message>
    <message>
        <source>Designs Cloudify blueprints, deploys them and watches them run.</source>
        <translation>Entwirft Cloudify-Blueprints, stellt sie bereit und verfolgt ihre Ausführung.</translation>
    </message>
    <message>
        <source>A blueprint, its folder, or a zip or tar.gz archive.</source>
        <translation>Ein Blueprint, sein Ordner oder ein zip- oder tar.gz-Archiv.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Fetch no import.</source>
        <translation>Keine Importe abrufen.</translation>
    </message>
    <message>
        <source>A JSON file that maps import addresses to local files.</source>
        <translation>Eine JSON-Datei, die Importadressen lokale Dateien zuordnet.</translation>
    </message>
    <message>
        <source>Draw the blueprint into an .svg, .png or .pdf file, with no window.</source>
        <translation>Den Blueprint ohne Fenster in eine .svg-, .png- oder .pdf-Datei zeichnen.</translation>
    </message>
    <message>
        <source>Nothing was exported, because the blueprint has errors.</source>
        <translation>Es wurde nichts exportiert, da der Blueprint Fehler enthält.</translation>
    </message>
    <message>
        <source>The saved positions are not used. %1</source>
        <translation>Die gespeicherten Positionen werden nicht verwendet. %1</translation>
    </message>
    <message>
        <source>--export draws exactly one FILE.</source>
        <translation>--export zeichnet genau eine Datei (FILE).</translation>
    </message>
    <message>
        <source>There is no display. Use --export, or the cyano command.</source>
        <translation>Es ist kein Display verfügbar. Verwenden Sie --export oder den Befehl cyano.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; has been removed.</source>
        <translation>Der Agent von „%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>Agent: %1. %2</source>
        <translation>Agent: %1. %2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is lost. %2</source>
        <translation>Der Kontakt zum Agenten von „%1“ ist verloren. %2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; got no further than the stage &apos;%2&apos;. %3</source>
        <translation>Der Agent von „%1“ kam nicht über die Phase „%2“ hinaus. %3</translation>
    </message>
    <message>
        <source>It has never dialled back.</source>
        <translation>Er hat sich nie zurückgemeldet.</translation>
    </message>
    <message>
        <source>It does not answer, and its agent_config has no address, user and key or password to log in with. Restart its host, or reinstall it.</source>
        <translation>Er antwortet nicht, und in seiner agent_config fehlen Adresse, Benutzer und Schlüssel oder Passwort für die Anmeldung. Starten Sie seinen Host neu oder installieren Sie ihn neu.</translation>
    </message>
    <message>
        <source>It does not answer, and only its own first boot can install it.</source>
        <translation>Er antwortet nicht und kann nur beim ersten Start seines Hosts installiert werden.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Wurde gestoppt.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not removed from its host. %2</source>
        <translation>Der Agent von „%1“ wurde nicht von seinem Host entfernt. %2</translation>
    </message>
    <message>
        <source>It fetched its installer from %1, but did not connect. See the log of its user data.</source>
        <translation>Der Host hat das Installationsprogramm von %1 abgerufen, sich aber nicht verbunden. Siehe das Protokoll seiner User-Data.</translation>
    </message>
    <message>
        <source>It never dialled back to %1 in %2 s.</source>
        <translation>Er hat sich innerhalb von %2 s nicht bei %1 zurückgemeldet.</translation>
    </message>
    <message>
        <source>That is this machine&apos;s loopback address: set CYANO_AGENT_ADDRESS to one that the host can reach.</source>
        <translation>Das ist die Loopback-Adresse dieses Rechners: Setzen Sie CYANO_AGENT_ADDRESS auf eine Adresse, die der Host erreichen kann.</translation>
    </message>
    <message>
        <source>Check that the host has curl and has run its installer, and that no firewall is in the way.</source>
        <translation>Prüfen Sie, ob der Host curl hat, ob er das Installationsprogramm ausgeführt hat und ob keine Firewall im Weg ist.</translation>
    </message>
    <message>
        <source>Its agent_config names no user.</source>
        <translation>Seine agent_config nennt keinen Benutzer.</translation>
    </message>
    <message>
        <source>Its installer did not finish in 3 minutes.</source>
        <translation>Sein Installationsprogramm wurde nicht innerhalb von 3 Minuten fertig.</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>Das Skript</translation>
    </message>
    <message>
        <source>Agents cannot dial back, because Qt&apos;s OpenSSL plugin is missing.</source>
        <translation>Agenten können sich nicht zurückmelden, da das OpenSSL-Plugin von Qt fehlt.</translation>
    </message>
    <message>
        <source>The instance &apos;%1&apos; no longer exists.</source>
        <translation>Die Instanz „%1“ existiert nicht mehr.</translation>
    </message>
    <message>
        <source>It cannot be probed from here: %1</source>
        <translation>Von hier aus ist keine Prüfung möglich: %1</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; failed: %2</source>
        <translation>Fehler beim Agenten von „%1“: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; answers again.</source>
        <translation>„%1“ antwortet wieder.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is out of touch, and has %2 s to come back. %3</source>
        <translation>„%1“ ist nicht erreichbar und hat %2 s Zeit, sich wieder zu melden. %3</translation>
    </message>
    <message>
        <source>%1 was not started, because &apos;%2&apos; cannot be reached. %3</source>
        <translation>%1 wurde nicht gestartet, da „%2“ nicht erreichbar ist. %3</translation>
    </message>
    <message>
        <source>The connection to &apos;%1&apos; was lost while %2 ran. %3 It may still be running: resume the execution to follow it again.</source>
        <translation>%2 lief noch, als die Verbindung zu „%1“ abbrach. %3 Möglicherweise läuft es weiter: Nehmen Sie die Ausführung wieder auf, um es erneut zu verfolgen.</translation>
    </message>
    <message>
        <source>Its input &apos;%1&apos; holds a secret, which a shell could pass on only in a command line. Name it with letters, digits and underscores.</source>
        <translation>Die Eingabe „%1“ enthält ein Secret, das eine Shell nur in einer Befehlszeile weitergeben könnte. Benennen Sie sie mit Buchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>%1 was cut short, because its host restarted or its processes were killed. It may have done part of its work.</source>
        <translation>%1 wurde vorzeitig beendet, da der Host neu startete oder die Prozesse beendet wurden. Ein Teil der Arbeit ist möglicherweise erledigt.</translation>
    </message>
    <message>
        <source>%1 cannot be run: %2</source>
        <translation>%1 kann nicht ausgeführt werden: %2</translation>
    </message>
    <message>
        <source>It was already started on its host, and is followed from here.</source>
        <translation>Es wurde auf seinem Host bereits gestartet und wird von hier aus verfolgt.</translation>
    </message>
    <message>
        <source>%1 exited with status %2.</source>
        <translation>%1 wurde mit Status %2 beendet.</translation>
    </message>
    <message>
        <source>The listener for agents does not start. &apos;cyano serve-agents&apos; says why.</source>
        <translation>Der Listener für Agenten startet nicht. „cyano serve-agents“ nennt den Grund.</translation>
    </message>
    <message>
        <source>The listener for agents has stopped.</source>
        <translation>Der Listener für Agenten wurde beendet.</translation>
    </message>
    <message>
        <source>It did not answer within %1 s.</source>
        <translation>Innerhalb von %1 s kam keine Antwort.</translation>
    </message>
    <message>
        <source>Agents cannot be listened for on %1: %2.</source>
        <translation>Auf %1 können keine Verbindungen von Agenten angenommen werden: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not HOST:PORT, such as 192.0.2.7:5671.</source>
        <translation>„%1“ hat nicht die Form HOST:PORT, etwa 192.0.2.7:5671.</translation>
    </message>
    <message>
        <source>No host can dial &apos;%1&apos;. Give the address at which hosts reach this machine.</source>
        <translation>Kein Host kann sich mit „%1“ verbinden. Geben Sie die Adresse an, unter der Hosts diesen Rechner erreichen.</translation>
    </message>
    <message>
        <source>No port can be opened for agents: %1.</source>
        <translation>Für Agenten kann kein Port geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>It has stopped dialling back.</source>
        <translation>Er meldet sich nicht mehr zurück.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set CYANO_HOME to another folder.</source>
        <translation>%1 stammt von einem neueren Cyanotype und wurde nicht verändert. Aktualisieren Sie Cyanotype oder setzen Sie CYANO_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 The host says: %2</source>
        <translation>%1 Der Host meldet: %2</translation>
    </message>
    <message>
        <source>Its shell ended with status %1.</source>
        <translation>Seine Shell wurde mit Status %1 beendet.</translation>
    </message>
    <message>
        <source>sudo has rejected the password.</source>
        <translation>sudo hat das Passwort abgelehnt.</translation>
    </message>
    <message>
        <source>It sent a request that is too large.</source>
        <translation>Er hat eine zu große Anfrage gesendet.</translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation>Er läuft nicht.</translation>
    </message>
    <message>
        <source>Waiting to dial back</source>
        <translation>Wartet auf Rückmeldung</translation>
    </message>
    <message>
        <source>Waiting for an address</source>
        <translation>Wartet auf Adresse</translation>
    </message>
    <message>
        <source>Waiting for its port</source>
        <translation>Wartet auf Port</translation>
    </message>
    <message>
        <source>Port reachable</source>
        <translation>Port erreichbar</translation>
    </message>
    <message>
        <source>Authenticated</source>
        <translation>Authentifiziert</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>es ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Dies ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding is not UTF-8; it may have been saved as UTF-16 or in a Windows code page. Save it again as UTF-8.</source>
        <translation>Die Datei ist nicht in UTF-8 kodiert; vielleicht wurde sie als UTF-16 oder mit einer Windows-Codepage gespeichert. Speichern Sie sie erneut als UTF-8.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The changes overlap, or do not fit the text.</source>
        <translation>Die Änderungen überlappen sich oder passen nicht zum Text.</translation>
    </message>
    <message>
        <source>A later version of Cyanotype made the resource of %1.</source>
        <translation>Die Ressource von %1 wurde von einer neueren Version von Cyanotype erstellt.</translation>
    </message>
    <message>
        <source>The answer to a request was lost, and it may have made any of these: %1. Delete or rename all but one, and try again.</source>
        <translation>Die Antwort auf eine Anfrage ging verloren, und jede dieser Ressourcen könnte dabei entstanden sein: %1. Löschen Sie alle bis auf eine oder benennen Sie sie um, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Found %1, which an unanswered request had made.</source>
        <translation>%1 gefunden, erstellt durch eine unbeantwortete Anfrage.</translation>
    </message>
    <message>
        <source>%1 Waiting ended after %2 s.</source>
        <translation>%1 Das Warten wurde nach %2 s beendet.</translation>
    </message>
    <message>
        <source>after %1 is created</source>
        <translation>nachdem %1 erstellt ist</translation>
    </message>
    <message>
        <source>after %1 is configured</source>
        <translation>nachdem %1 konfiguriert ist</translation>
    </message>
    <message>
        <source>after %1 is started</source>
        <translation>nachdem %1 gestartet ist</translation>
    </message>
    <message>
        <source>after %1 is stopped</source>
        <translation>nachdem %1 gestoppt ist</translation>
    </message>
    <message>
        <source>only when a workflow asks for it</source>
        <translation>nur wenn ein Workflow es verlangt</translation>
    </message>
    <message>
        <source>Each instance of %2 holds its own instances of %1.</source>
        <translation>Jede Instanz von %2 enthält eigene Instanzen von %1.</translation>
    </message>
    <message>
        <source>all_to_one: every instance of %1 links to the same one instance of %2.</source>
        <translation>all_to_one: Jede Instanz von %1 wird mit ein und derselben Instanz von %2 verknüpft.</translation>
    </message>
    <message>
        <source>all_to_all: every instance of %1 links to every instance of %2.</source>
        <translation>all_to_all: Jede Instanz von %1 wird mit jeder Instanz von %2 verknüpft.</translation>
    </message>
    <message>
        <source>Both are in the scaling group %1, so links stay within each instance of it.</source>
        <translation>Beide gehören zur Skalierungsgruppe %1, daher bleiben die Verknüpfungen innerhalb jeder Gruppeninstanz.</translation>
    </message>
    <message>
        <source>The blueprint gives null here, or takes it from an input or property that is null.</source>
        <translation>Der Blueprint gibt hier null an oder übernimmt den Wert aus einer Eingabe oder Eigenschaft, die null ist.</translation>
    </message>
    <message>
        <source>Nothing makes %1 wait for %2, so another run may read null.</source>
        <translation>Nichts lässt %1 auf %2 warten, daher kann ein anderer Lauf null lesen.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <translation>%1 ergibt %2.</translation>
    </message>
    <message>
        <source>%1 fails. %2</source>
        <translation>%1 schlägt fehl. %2</translation>
    </message>
    <message>
        <source>The node %1 has no property &apos;%2&apos;.</source>
        <translation>Der Knoten %1 hat keine Eigenschaft „%2“.</translation>
    </message>
    <message>
        <source>The node %1 has the property &apos;%2&apos;: %3.</source>
        <translation>Der Knoten %1 hat die Eigenschaft „%2“: %3.</translation>
    </message>
    <message>
        <source>It reads the instance %1, which is %2.</source>
        <translation>Gelesen wird die Instanz %1 im Zustand %2.</translation>
    </message>
    <message>
        <source>Only a real run can tell its runtime property &apos;%1&apos;.</source>
        <translation>Ihre Laufzeiteigenschaft „%1“ ergibt sich erst in einem echten Lauf.</translation>
    </message>
    <message>
        <source>It has no runtime property &apos;%1&apos;.</source>
        <translation>Sie hat keine Laufzeiteigenschaft „%1“.</translation>
    </message>
    <message>
        <source>Its runtime property &apos;%1&apos; is %2, which has nothing at &apos;%3&apos;.</source>
        <translation>Ihre Laufzeiteigenschaft „%1“ ist %2 und enthält nichts unter „%3“.</translation>
    </message>
    <message>
        <source>Its runtime property &apos;%1&apos; is %2.</source>
        <translation>Ihre Laufzeiteigenschaft „%1“ ist %2.</translation>
    </message>
    <message>
        <source>the user</source>
        <translation>den Benutzer</translation>
    </message>
    <message>
        <source>the execution %1</source>
        <translation>die Ausführung %1</translation>
    </message>
    <message>
        <source>It was read too early: &apos;%1&apos; was written later, by %2.</source>
        <translation>Zu früh gelesen: „%1“ wurde erst später durch %2 geschrieben.</translation>
    </message>
    <message>
        <source>The runtime property &apos;%1&apos; of %2 never held &apos;%3&apos;.</source>
        <translation>Die Laufzeiteigenschaft „%1“ von %2 enthielt nie „%3“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; had been removed from %2, by %3.</source>
        <translation>„%1“ war durch %3 aus %2 entfernt worden.</translation>
    </message>
    <message>
        <source>Nothing has written &apos;%1&apos; on %2. Did you mean &apos;%3&apos;?</source>
        <translation>Nichts hat „%1“ in %2 geschrieben. Meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>%2 had not finished starting, and nothing has written &apos;%1&apos; on it since.</source>
        <translation>%2 war noch nicht fertig gestartet, und seither hat dort nichts „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>Nothing has written &apos;%1&apos; on %2.</source>
        <translation>Nichts hat „%1“ in %2 geschrieben.</translation>
    </message>
    <message>
        <source>A relationship makes %2 wait for %1, so the order is the wrong way round.</source>
        <translation>Eine Beziehung lässt %2 auf %1 warten; die Reihenfolge ist also verkehrt herum.</translation>
    </message>
    <message>
        <source>No relationship makes %1 wait for %2.</source>
        <translation>Keine Beziehung lässt %1 auf %2 warten.</translation>
    </message>
    <message>
        <source>%1 goes first, because it has the relationship %2 to %3</source>
        <translation>%1 kommt zuerst, wegen der Beziehung %2 zu %3</translation>
    </message>
    <message>
        <source>%1 has the relationship %2 to %3</source>
        <translation>%1 hat die Beziehung %2 zu %3</translation>
    </message>
    <message>
        <source>It is the previous step of the same instance</source>
        <translation>Das ist der vorherige Schritt derselben Instanz</translation>
    </message>
    <message>
        <source>%1 is over, and waits for nothing.</source>
        <translation>%1 ist beendet und wartet auf nichts.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The run ended before %1 could finish. Resume it to go on.</source>
        <translation>Der Lauf endete, bevor %1 fertig wurde. Nehmen Sie ihn wieder auf, um fortzufahren.</translation>
    </message>
    <message>
        <source>%1 is running.</source>
        <translation>%1 läuft.</translation>
    </message>
    <message>
        <source>%1 is waiting for its next attempt: %2</source>
        <translation>%1 wartet auf den nächsten Versuch: %2</translation>
    </message>
    <message>
        <source>%1 is paused before it runs.</source>
        <translation>%1 ist vor dem Start angehalten.</translation>
    </message>
    <message>
        <source>%1 is paused at its failure: %2</source>
        <translation>%1 ist beim Fehler angehalten: %2</translation>
    </message>
    <message>
        <source>%1 is ready, but the run is paused.</source>
        <translation>%1 ist bereit, aber der Lauf ist angehalten.</translation>
    </message>
    <message>
        <source>%1 is ready, but the run is being cancelled.</source>
        <translation>%1 ist bereit, aber der Lauf wird abgebrochen.</translation>
    </message>
    <message>
        <source>A blueprint is a mapping of sections, but this file holds %1.</source>
        <translation>Ein Blueprint ist ein Mapping aus Abschnitten, doch der Inhalt dieser Datei ist %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing the required property %2.</source>
        <translation>Bei „%1“ fehlt die erforderliche Eigenschaft %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing the required properties %2.</source>
        <translation>Bei „%1“ fehlen die erforderlichen Eigenschaften %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no property &apos;%2&apos;.</source>
        <translation>„%1“ hat keine Eigenschaft „%2“.</translation>
    </message>
    <message>
        <source>Its type declares none.</source>
        <translation>Der Typ deklariert keine.</translation>
    </message>
    <message>
        <source>Its type has %1.</source>
        <translation>Der Typ hat %1.</translation>
    </message>
    <message>
        <source>A Cloudify Manager accepts only true or false for &apos;%1&apos;.</source>
        <translation>Ein Cloudify Manager akzeptiert für „%1“ nur true oder false.</translation>
    </message>
    <message>
        <source>A function here works in Cyanotype alone.</source>
        <translation>Eine Funktion ist hier nur in Cyanotype möglich.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type %2, but is %3.</source>
        <translation>„%1“ hat den Typ %2, ist aber %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of &apos;%2&apos; has the type %3, but is %4.</source>
        <translation>„%1“ von „%2“ hat den Typ %3, ist aber %4.</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Anführungszeichen entfernen</translation>
    </message>
    <message>
        <source>It must equal %1.</source>
        <translation>Der Wert muss gleich %1 sein.</translation>
    </message>
    <message>
        <source>It must be greater than %1.</source>
        <translation>Der Wert muss größer als %1 sein.</translation>
    </message>
    <message>
        <source>It must be at least %1.</source>
        <translation>Der Wert muss mindestens %1 sein.</translation>
    </message>
    <message>
        <source>It must be less than %1.</source>
        <translation>Der Wert muss kleiner als %1 sein.</translation>
    </message>
    <message>
        <source>It must be at most %1.</source>
        <translation>Der Wert darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>It must be in the range %1.</source>
        <translation>Der Wert muss im Bereich %1 liegen.</translation>
    </message>
    <message>
        <source>It must be one of %1.</source>
        <translation>Der Wert muss einer von diesen sein: %1.</translation>
    </message>
    <message>
        <source>Its length must be %1.</source>
        <translation>Die Länge muss %1 betragen.</translation>
    </message>
    <message>
        <source>Its length must be at least %1.</source>
        <translation>Die Länge muss mindestens %1 betragen.</translation>
    </message>
    <message>
        <source>Its length must be at most %1.</source>
        <translation>Die Länge darf höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>It must be text that matches %1.</source>
        <translation>Der Wert muss ein Text sein, der zu %1 passt.</translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation>eine Liste aus zwei Zahlen</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>A constraint is an operator with its argument, such as &apos;min_length: 3&apos;.</source>
        <translation>Eine Einschränkung ist ein Operator mit seinem Argument, etwa „min_length: 3“.</translation>
    </message>
    <message>
        <source>There is no constraint &apos;%1&apos;.</source>
        <translation>Es gibt keine Einschränkung „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, but is %3.</source>
        <translation>„%1“ muss %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has constraints, so its value cannot be a function.</source>
        <translation>„%1“ hat Einschränkungen, daher darf der Wert keine Funktion sein.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; breaks its constraint &apos;%2&apos;.</source>
        <translation>Der Wert von „%1“ verletzt die Einschränkung „%2“.</translation>
    </message>
    <message>
        <source>The items of &apos;%1&apos; have the type %2, but one is %3.</source>
        <translation>Die Elemente von „%1“ haben den Typ %2, doch eines ist %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs %2, and the blueprint is %3.</source>
        <translation>„%1“ erfordert %2, der Blueprint verwendet aber %3.</translation>
    </message>
    <message>
        <source>The main file&apos;s version applies to all that it imports. Raise it, or import a release of this file that suits it.</source>
        <translation>Die Version der Hauptdatei gilt für alles, was sie importiert. Erhöhen Sie sie oder importieren Sie eine dazu passende Fassung dieser Datei.</translation>
    </message>
    <message>
        <source>Change the version to %1</source>
        <translation>Version in %1 ändern</translation>
    </message>
    <message>
        <source>Write its entries without a dash in front.</source>
        <translation>Schreiben Sie die Einträge ohne vorangestellten Bindestrich.</translation>
    </message>
    <message>
        <source>Start each item with a dash.</source>
        <translation>Beginnen Sie jedes Element mit einem Bindestrich.</translation>
    </message>
    <message>
        <source>A name must be text, but YAML reads %1 as something else.</source>
        <translation>Ein Name muss Text sein, doch YAML liest %1 als etwas anderes.</translation>
    </message>
    <message>
        <source>Each item of &apos;%1&apos; must be text, but this is %2.</source>
        <translation>Jedes Element von „%1“ muss Text sein, doch dieses ist %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not allowed in &apos;%2&apos;.</source>
        <translation>„%1“ ist in „%2“ nicht erlaubt.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>Mögliche Schlüssel sind hier: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing its &apos;%2&apos;.</source>
        <translation>Bei „%1“ fehlt „%2“.</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>In Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>an input&apos;s name, or [input, key, ...]</source>
        <translation>den Namen einer Eingabe oder [Eingabe, Schlüssel, ...]</translation>
    </message>
    <message>
        <source>[node, property, ...]</source>
        <translation>[Knoten, Eigenschaft, ...]</translation>
    </message>
    <message>
        <source>[node, attribute, ...]</source>
        <translation>[Knoten, Attribut, ...]</translation>
    </message>
    <message>
        <source>[node, attribute or [path], ...], each once</source>
        <translation>[Knoten, Attribut oder [Pfad], ...], jeweils nur einmal</translation>
    </message>
    <message>
        <source>a secret&apos;s name, or [secret, key, ...]</source>
        <translation>den Namen eines Secrets oder [Secret, Schlüssel, ...]</translation>
    </message>
    <message>
        <source>[deployment, capability, ...]</source>
        <translation>[Deployment, Capability, ...]</translation>
    </message>
    <message>
        <source>a capability&apos;s name, or [capability, key, ...]</source>
        <translation>den Namen einer Capability oder [Capability, Schlüssel, ...]</translation>
    </message>
    <message>
        <source>[group, capability or [capabilities], ...]</source>
        <translation>[Gruppe, Capability oder [Capabilities], ...]</translation>
    </message>
    <message>
        <source>a label&apos;s key, or [key, index]</source>
        <translation>den Schlüssel eines Labels oder [Schlüssel, Index]</translation>
    </message>
    <message>
        <source>[tenant, name], or [deployment, id, name, blueprint or owner]</source>
        <translation>[tenant, name] oder [deployment, id, name, blueprint oder owner]</translation>
    </message>
    <message>
        <source>ids, names or count</source>
        <translation>ids, names oder count</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of mappings</source>
        <translation>eine Liste von Mappings</translation>
    </message>
    <message>
        <source>[text, text to find]</source>
        <translation>[Text, Suchtext]</translation>
    </message>
    <message>
        <source>[text, old text, new text], and perhaps a count</source>
        <translation>[Text, alter Text, neuer Text] und optional eine Anzahl</translation>
    </message>
    <message>
        <source>[text, separator], and perhaps an index</source>
        <translation>[Text, Trennzeichen] und optional einen Index</translation>
    </message>
    <message>
        <source>one text</source>
        <translation>genau einen Text</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 erwartet %2.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; depends on itself.</source>
        <translation>Der Wert von „%1“ hängt von sich selbst ab.</translation>
    </message>
    <message>
        <source>There is no input &apos;%1&apos;.</source>
        <translation>Es gibt keine Eingabe „%1“.</translation>
    </message>
    <message>
        <source>Declare the input &apos;%1&apos;</source>
        <translation>Eingabe „%1“ deklarieren</translation>
    </message>
    <message>
        <source>In a relationship&apos;s operation, use SOURCE or TARGET.</source>
        <translation>Verwenden Sie in der Operation einer Beziehung SOURCE oder TARGET.</translation>
    </message>
    <message>
        <source>Name the node instead.</source>
        <translation>Nennen Sie stattdessen den Knoten.</translation>
    </message>
    <message>
        <source>%1 means nothing here.</source>
        <translation>%1 hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value for the property &apos;%2&apos;.</source>
        <translation>„%1“ hat keinen Wert für die Eigenschaft „%2“.</translation>
    </message>
    <message>
        <source>For what is known only at run time, use get_attribute.</source>
        <translation>Verwenden Sie get_attribute für alles, was erst zur Laufzeit bekannt ist.</translation>
    </message>
    <message>
        <source>Without a space after the colon this is plain data, not a call of %1.</source>
        <translation>Ohne Leerzeichen nach dem Doppelpunkt sind dies bloße Daten und kein Aufruf von %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a function, so this mapping is passed on as it is.</source>
        <translation>„%1“ ist keine Funktion, daher wird dieses Mapping unverändert weitergegeben.</translation>
    </message>
    <message>
        <source>A node is already named &apos;%1&apos;.</source>
        <translation>Ein Knoten heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>A group needs at least one member.</source>
        <translation>Eine Gruppe braucht mindestens ein Mitglied.</translation>
    </message>
    <message>
        <source>properties on an import</source>
        <translation>Import mit Eigenschaften</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a plain value, a list or a function.</source>
        <translation>„%1“ muss ein einfacher Wert, eine Liste oder eine Funktion sein.</translation>
    </message>
    <message>
        <source>The space after the colon makes this import a mapping.</source>
        <translation>Das Leerzeichen nach dem Doppelpunkt macht diesen Import zu einem Mapping.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>An import is an address, or one address with its properties under it.</source>
        <translation>Ein Import ist eine Adresse oder eine einzelne Adresse mit ihren Eigenschaften darunter.</translation>
    </message>
    <message>
        <source>The namespace &apos;%1&apos; may not contain &apos;--&apos;.</source>
        <translation>Der Namensraum „%1“ darf kein „--“ enthalten.</translation>
    </message>
    <message>
        <source>The plugin has no property &apos;%1&apos;.</source>
        <translation>Das Plugin hat keine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is imported twice.</source>
        <translation>„%1“ wird zweimal importiert.</translation>
    </message>
    <message>
        <source>Remove this import</source>
        <translation>Diesen Import entfernen</translation>
    </message>
    <message>
        <source>There are more imports than the limit of %L1.</source>
        <translation>Die Zahl der Importe überschreitet die Grenze von %L1.</translation>
    </message>
    <message>
        <source>The base types cannot have a namespace.</source>
        <translation>Die Basistypen können keinen Namensraum haben.</translation>
    </message>
    <message>
        <source>Remove the namespace</source>
        <translation>Namensraum entfernen</translation>
    </message>
    <message>
        <source>A &apos;blueprint:&apos; import needs a namespace.</source>
        <translation>Ein Import mit „blueprint:“ braucht einen Namensraum.</translation>
    </message>
    <message>
        <source>Replace with &apos;%1&apos;</source>
        <translation>Durch „%1“ ersetzen</translation>
    </message>
    <message>
        <source>Another blueprint already has the namespace &apos;%1&apos;.</source>
        <translation>Ein anderer Blueprint hat bereits den Namensraum „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; imports itself under a namespace, which would never end.</source>
        <translation>„%1“ importiert sich selbst unter einem Namensraum, was nie enden würde.</translation>
    </message>
    <message>
        <source>With its imports, the blueprint is past the limit of %L1 values or %2 MB.</source>
        <translation>Mit seinen Importen überschreitet der Blueprint die Grenze von %L1 Werten oder %2 MB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 1, UNBOUNDED or a function, but is %2.</source>
        <translation>„%1“ muss eine ganze Zahl ab 1, UNBOUNDED oder eine Funktion sein, ist aber %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 0 or a function, but is %2.</source>
        <translation>„%1“ muss eine ganze Zahl ab 0 oder eine Funktion sein, ist aber %2.</translation>
    </message>
    <message>
        <source>%1_instances (%2) is greater than %3_instances (%4).</source>
        <translation>%1_instances (%2) ist größer als %3_instances (%4).</translation>
    </message>
    <message>
        <source>The number of instances must be known before anything runs.</source>
        <translation>Die Zahl der Instanzen muss feststehen, bevor etwas ausgeführt wird.</translation>
    </message>
    <message>
        <source>Scaling group &apos;%1&apos; has members in both &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation>Die Skalierungsgruppe „%1“ hat Mitglieder sowohl in „%2“ als auch in „%3“.</translation>
    </message>
    <message>
        <source>The scaling groups contain each other through their members.</source>
        <translation>Die Skalierungsgruppen enthalten einander über ihre Mitglieder.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, the deployment has more than %2 instances.</source>
        <translation>Mit „%1“ hat das Deployment mehr als %2 Instanzen.</translation>
    </message>
    <message>
        <source>With this relationship, more than %1 pairs of instances are linked.</source>
        <translation>Mit dieser Beziehung werden mehr als %1 Instanzpaare verknüpft.</translation>
    </message>
    <message>
        <source>Use connection_type all_to_one, or put both nodes in a scaling group.</source>
        <translation>Verwenden Sie connection_type all_to_one oder nehmen Sie beide Knoten in eine Skalierungsgruppe auf.</translation>
    </message>
    <message>
        <source>Relationship type &apos;%1&apos; cannot be deployed.</source>
        <translation>Der Beziehungstyp „%1“ kann nicht bereitgestellt werden.</translation>
    </message>
    <message>
        <source>Derive it from depends_on, connected_to or contained_in.</source>
        <translation>Leiten Sie ihn von depends_on, connected_to oder contained_in ab.</translation>
    </message>
    <message>
        <source>The connection_type of this relationship must be all_to_all or all_to_one.</source>
        <translation>Der connection_type dieser Beziehung muss all_to_all oder all_to_one sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are both in scaling group &apos;%3&apos;, so all_to_one cannot link them.</source>
        <translation>„%1“ und „%2“ gehören beide zur Skalierungsgruppe „%3“, daher kann all_to_one sie nicht verknüpfen.</translation>
    </message>
    <message>
        <source>Use all_to_all, which stays within each instance of the group.</source>
        <translation>Verwenden Sie all_to_all; das bleibt innerhalb jeder Instanz der Gruppe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; receives a mapping with the key &apos;default&apos;, not the value under it.</source>
        <translation>„%1“ erhält ein Mapping mit dem Schlüssel „default“, nicht den Wert darunter.</translation>
    </message>
    <message>
        <source>&apos;default&apos; belongs in types; a template gives the value itself.</source>
        <translation>„default“ gehört in Typen; eine Vorlage gibt den Wert direkt an.</translation>
    </message>
    <message>
        <source>Give the value itself</source>
        <translation>Wert direkt angeben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has this relationship to &apos;%2&apos;.</source>
        <translation>„%1“ hat diese Beziehung zu „%2“ bereits.</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Diese entfernen</translation>
    </message>
    <message>
        <source>A blueprint that uses &apos;%1&apos; cannot be deployed.</source>
        <translation>Ein Blueprint, der „%1“ verwendet, kann nicht bereitgestellt werden.</translation>
    </message>
    <message>
        <source>It must derive from contained_in, connected_to or depends_on.</source>
        <translation>Der Typ muss von contained_in, connected_to oder depends_on abgeleitet sein.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is installed remotely, which needs a key or a password.</source>
        <translation>Der Agent von „%1“ wird per Fernzugriff installiert; dafür ist ein Schlüssel oder ein Passwort nötig.</translation>
    </message>
    <message>
        <source>Give one under &apos;agent_config&apos;, or set its &apos;install_method&apos; to none.</source>
        <translation>Geben Sie eines davon unter „agent_config“ an oder setzen Sie dort „install_method“ auf none.</translation>
    </message>
    <message>
        <source>Take the key from a secret</source>
        <translation>Schlüssel aus einem Secret lesen</translation>
    </message>
    <message>
        <source>Install no agent</source>
        <translation>Keinen Agenten installieren</translation>
    </message>
    <message>
        <source>Keystone v3 needs a domain, and this lacks %1.</source>
        <translation>Keystone v3 braucht eine Domain, und hier fehlt: %1.</translation>
    </message>
    <message>
        <source>On most clouds it is &apos;Default&apos;.</source>
        <translation>In den meisten Clouds heißt sie „Default“.</translation>
    </message>
    <message>
        <source>Use the domain &apos;Default&apos;</source>
        <translation>Domain „Default“ verwenden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may read &apos;%2&apos; too early.</source>
        <translation>„%1“ liest „%2“ möglicherweise zu früh.</translation>
    </message>
    <message>
        <source>A relationship makes &apos;%2&apos; wait for &apos;%1&apos;, so &apos;%3&apos; is not yet set while &apos;%1&apos; is installed.</source>
        <translation>Eine Beziehung lässt „%2“ auf „%1“ warten, daher ist „%3“ noch nicht gesetzt, während „%1“ installiert wird.</translation>
    </message>
    <message>
        <source>No relationship makes &apos;%1&apos; wait for &apos;%2&apos;, so &apos;%3&apos; may still be null.</source>
        <translation>Keine Beziehung lässt „%1“ auf „%2“ warten, daher kann „%3“ noch null sein.</translation>
    </message>
    <message>
        <source>Add depends_on %1</source>
        <translation>depends_on %1 hinzufügen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (U+%2) is not an ASCII character.</source>
        <translation>„%1“ (U+%2) ist kein ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>A Cloudify Manager allows only ASCII in keys and values; comments may hold anything.</source>
        <translation>Ein Cloudify Manager erlaubt in Schlüsseln und Werten nur ASCII; Kommentare dürfen alles enthalten.</translation>
    </message>
    <message>
        <source>Replace with plain characters</source>
        <translation>Durch einfache Zeichen ersetzen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written in plain text.</source>
        <translation>„%1“ steht im Klartext.</translation>
    </message>
    <message>
        <source>Read it from the secret &apos;%1&apos;</source>
        <translation>Aus dem Secret „%1“ lesen</translation>
    </message>
    <message>
        <source>The key %1 is read as %2.</source>
        <translation>Der Schlüssel %1 ist für YAML %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could be in any of the plugins %2.</source>
        <translation>„%1“ könnte zu jedem dieser Plugins gehören: %2.</translation>
    </message>
    <message>
        <source>The script &apos;%1&apos; for &apos;%2&apos; does not exist.</source>
        <translation>Das Skript „%1“ für „%2“ existiert nicht.</translation>
    </message>
    <message>
        <source>Its path starts at the main file&apos;s folder, whichever file names it.</source>
        <translation>Sein Pfad beginnt im Ordner der Hauptdatei, gleich welche Datei es nennt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a plugin &apos;%2&apos;, which no import declares.</source>
        <translation>„%1“ braucht ein Plugin „%2“, das kein Import deklariert.</translation>
    </message>
    <message>
        <source>The base types declare it.</source>
        <translation>Die Basistypen deklarieren es.</translation>
    </message>
    <message>
        <source>No script has the path &apos;%1&apos; either.</source>
        <translation>Es gibt auch kein Skript mit dem Pfad „%1“.</translation>
    </message>
    <message>
        <source>The mapping is inherited from %1.</source>
        <translation>Die Zuordnung ist von %1 geerbt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be given, since the implementation is itself a script.</source>
        <translation>„%1“ darf nicht angegeben werden, da die Implementierung selbst ein Skript ist.</translation>
    </message>
    <message>
        <source>%1 in more than one file</source>
        <translation>%1 in mehreren Dateien</translation>
    </message>
    <message>
        <source>Only one file may have &apos;%1&apos;.</source>
        <translation>Nur eine Datei darf „%1“ enthalten.</translation>
    </message>
    <message>
        <source>It is also at %1.</source>
        <translation>Es steht auch in %1.</translation>
    </message>
    <message>
        <source>This definition of &apos;%1&apos; is ignored.</source>
        <translation>Diese Definition von „%1“ wird ignoriert.</translation>
    </message>
    <message>
        <source>The one imported from %1 replaces it. Give yours another name.</source>
        <translation>Die aus %1 importierte ersetzt sie. Geben Sie Ihrer einen anderen Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined in two files.</source>
        <translation>„%1“ ist in zwei Dateien definiert.</translation>
    </message>
    <message>
        <source>It is at %1 and at %2. Rename one, or import one under a namespace.</source>
        <translation>Die Definitionen stehen in %1 und in %2. Benennen Sie eine um oder importieren Sie eine unter einem Namensraum.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like a node, but sits inside &apos;%2&apos;.</source>
        <translation>„%1“ sieht wie ein Knoten aus, steht aber innerhalb von „%2“.</translation>
    </message>
    <message>
        <source>Indent it like the other nodes. Containment is a relationship.</source>
        <translation>Rücken Sie ihn wie die anderen Knoten ein. Enthaltensein wird als Beziehung ausgedrückt.</translation>
    </message>
    <message>
        <source>Outdent &apos;%1&apos;</source>
        <translation>„%1“ ausrücken</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a property, and belongs under &apos;properties&apos;.</source>
        <translation>„%1“ ist eine Eigenschaft und gehört unter „properties“.</translation>
    </message>
    <message>
        <source>Use the type %1</source>
        <translation>Typ %1 verwenden</translation>
    </message>
    <message>
        <source>A node cannot have both &apos;instances&apos; and &apos;capabilities&apos;.</source>
        <translation>Ein Knoten kann nicht zugleich „instances“ und „capabilities“ haben.</translation>
    </message>
    <message>
        <source>&apos;instances&apos; is the older form; keep &apos;capabilities&apos;.</source>
        <translation>„instances“ ist die ältere Form; behalten Sie „capabilities“.</translation>
    </message>
    <message>
        <source>&apos;deploy&apos; cannot be negative.</source>
        <translation>„deploy“ darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; waits for &apos;%2&apos;, which the template of &apos;%3&apos; does not define.</source>
        <translation>„%1“ wartet auf „%2“, was die Vorlage von „%3“ nicht definiert.</translation>
    </message>
    <message>
        <source>An operation that the target only inherits from its type does not count.</source>
        <translation>Eine Operation, die das Ziel nur von seinem Typ erbt, zählt nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be less than %2.</source>
        <translation>„%1“ darf nicht kleiner als %2 sein.</translation>
    </message>
    <message>
        <source>There is no executor &apos;%1&apos;.</source>
        <translation>Es gibt keinen Executor „%1“.</translation>
    </message>
    <message>
        <source>It must be %1 or %2.</source>
        <translation>Er muss %1 oder %2 sein.</translation>
    </message>
    <message>
        <source>The type&apos;s operations need values for these inputs: %1.</source>
        <translation>Die Operationen des Typs brauchen Werte für diese Eingaben: %1.</translation>
    </message>
    <message>
        <source>Give them under the operation&apos;s &apos;inputs&apos;.</source>
        <translation>Geben Sie sie unter „inputs“ der Operation an.</translation>
    </message>
    <message>
        <source>The node %1 has the type %2</source>
        <translation>Der Knoten %1 hat den Typ %2</translation>
    </message>
    <message>
        <source>The input %1 is declared</source>
        <translation>Die Eingabe %1 wird deklariert</translation>
    </message>
    <message>
        <source>The workflow %1 is mapped to %2</source>
        <translation>Dem Workflow %1 ist %2 zugeordnet</translation>
    </message>
    <message>
        <source>The type %1 is defined</source>
        <translation>Der Typ %1 wird definiert</translation>
    </message>
    <message>
        <source>The property %1 is declared by %2</source>
        <translation>Die Eigenschaft %1 wird von %2 deklariert</translation>
    </message>
    <message>
        <source>%1 gives it a value</source>
        <translation>%1 gibt ihr einen Wert</translation>
    </message>
    <message>
        <source>an inline script</source>
        <translation>ein Inline-Skript</translation>
    </message>
    <message>
        <source>The operation %1 is declared by %2, and does nothing</source>
        <translation>Die Operation %1 wird von %2 deklariert und tut nichts</translation>
    </message>
    <message>
        <source>The operation %1 is mapped to %3 by %2</source>
        <translation>%2 ordnet der Operation %1 Folgendes zu: %3</translation>
    </message>
    <message>
        <source>So %1 is its task %2; no operation here is mapped to it</source>
        <translation>%1 ist also dessen Task %2; er ist hier keiner Operation zugeordnet</translation>
    </message>
    <message>
        <source>The plugin %1 is declared, with the executor %2</source>
        <translation>Das Plugin %1 wird mit dem Executor %2 deklariert</translation>
    </message>
    <message>
        <source>It inherits from %1</source>
        <translation>Erbt von %1</translation>
    </message>
    <message>
        <source>The function of &apos;%1&apos; belongs under a key &apos;value&apos;.</source>
        <translation>Die Funktion von „%1“ gehört unter einen Schlüssel „value“.</translation>
    </message>
    <message>
        <source>Put it under &apos;value&apos;</source>
        <translation>Unter „value“ stellen</translation>
    </message>
    <message>
        <source>(typed value)</source>
        <translation>(eingegebener Wert)</translation>
    </message>
    <message>
        <source>A value is given for &apos;%1&apos;, which is not declared.</source>
        <translation>Für „%1“ ist ein Wert angegeben, doch der Name ist nicht deklariert.</translation>
    </message>
    <message>
        <source>The names are %1.</source>
        <translation>Die Namen sind %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value.</source>
        <translation>„%1“ braucht einen Wert.</translation>
    </message>
    <message>
        <source>Functions refer to one another more deeply than the limit of %1.</source>
        <translation>Funktionen verweisen über mehr als die zulässigen %1 Ebenen aufeinander.</translation>
    </message>
    <message>
        <source>The arguments of %1 must be known before anything runs.</source>
        <translation>Die Argumente von %1 müssen feststehen, bevor etwas ausgeführt wird.</translation>
    </message>
    <message>
        <source>There is no node &apos;%1&apos;.</source>
        <translation>Es gibt keinen Knoten „%1“.</translation>
    </message>
    <message>
        <source>%1 finds nothing at &apos;%2&apos;.</source>
        <translation>%1 findet nichts unter „%2“.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is to be installed, but has no &apos;source&apos; or &apos;package_name&apos;.</source>
        <translation>Das Plugin „%1“ soll installiert werden, hat aber weder „source“ noch „package_name“.</translation>
    </message>
    <message>
        <source>Set &apos;install: false&apos;</source>
        <translation>„install: false“ setzen</translation>
    </message>
    <message>
        <source>The result is longer than the limit of %1 MB.</source>
        <translation>Das Ergebnis überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>string_split needs a separator that is not empty.</source>
        <translation>string_split braucht ein Trennzeichen, das nicht leer ist.</translation>
    </message>
    <message>
        <source>string_split gives more parts than the limit of %L1.</source>
        <translation>string_split ergibt mehr als die zulässigen %L1 Teile.</translation>
    </message>
    <message numerus="yes">
        <source>string_split gave %n parts, so there is none at index %1.</source>
        <translation>
            <numerusform>string_split ergab %n Teil, daher gibt es keinen mit dem Index %1.</numerusform>
            <numerusform>string_split ergab %n Teile, daher gibt es keinen mit dem Index %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint expands past the limit of what can be processed.</source>
        <translation>Aufgelöst wird der Blueprint zu groß, um verarbeitet zu werden.</translation>
    </message>
    <message>
        <source>Look for defaults, data types or functions that repeat one another many times over.</source>
        <translation>Suchen Sie nach Standardwerten, Datentypen oder Funktionen, die einander vielfach wiederholen.</translation>
    </message>
    <message>
        <source>the text &apos;%1&apos;</source>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>die Zahl %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>ein Datum</translation>
    </message>
    <message>
        <source>a mapping</source>
        <translation>ein Mapping</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, YAML reads %2 as %3.</source>
        <translation>In „%1“ ist %2 für YAML %3.</translation>
    </message>
    <message>
        <source>Quotes keep it as it is written.</source>
        <translation>In Anführungszeichen bleibt der Wert so, wie er geschrieben ist.</translation>
    </message>
    <message>
        <source>The only type of policy is %1.</source>
        <translation>Der einzige Richtlinientyp ist %1.</translation>
    </message>
    <message>
        <source>A policy needs at least one target.</source>
        <translation>Eine Richtlinie braucht mindestens ein Ziel.</translation>
    </message>
    <message>
        <source>There is no group &apos;%1&apos;.</source>
        <translation>Es gibt keine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>A policy targets groups, not nodes.</source>
        <translation>Ziele einer Richtlinie sind Gruppen, nicht Knoten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in two scaling groups, &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation>„%1“ gehört zu zwei Skalierungsgruppen, „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; is a member of itself, through %2.</source>
        <translation>Die Gruppe „%1“ ist über %2 Mitglied ihrer selbst.</translation>
    </message>
    <message>
        <source>Groups are nested more deeply than the limit of %1.</source>
        <translation>Gruppen sind tiefer als die zulässigen %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; scale together, but are not contained in the same node.</source>
        <translation>„%1“ und „%2“ skalieren gemeinsam, sind aber nicht im selben Knoten enthalten.</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to the group, or move one of them.</source>
        <translation>Fügen Sie „%1“ zur Gruppe hinzu oder verschieben Sie einen der beiden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is being declared here, but is given %2.</source>
        <translation>„%1“ wird hier deklariert, doch die Angabe dazu ist %2.</translation>
    </message>
    <message>
        <source>A declaration is a mapping; a value goes under its &apos;default&apos;.</source>
        <translation>Eine Deklaration ist ein Mapping; ein Wert gehört dort unter „default“.</translation>
    </message>
    <message>
        <source>Make it the default</source>
        <translation>Zum Standardwert machen</translation>
    </message>
    <message>
        <source>&apos;item_type&apos; applies only to the type list.</source>
        <translation>„item_type“ gilt nur für den Typ list.</translation>
    </message>
    <message>
        <source>An item type must be a primitive type, and &apos;%1&apos; is not.</source>
        <translation>Ein Elementtyp muss ein primitiver Typ sein, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden and required, so it needs a default.</source>
        <translation>„%1“ ist verborgen und erforderlich und braucht daher einen Standardwert.</translation>
    </message>
    <message>
        <source>&apos;display&apos; applies only to the type textarea.</source>
        <translation>„display“ gilt nur für den Typ textarea.</translation>
    </message>
    <message>
        <source>get_attribute cannot be used here: this value is needed before anything runs.</source>
        <translation>get_attribute ist hier nicht möglich: Dieser Wert wird gebraucht, bevor etwas ausgeführt wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of time.</source>
        <translation>„%1“ ist keine Zeitdauer.</translation>
    </message>
    <message>
        <source>Write it like &apos;30 min&apos;, &apos;2 weeks&apos; or &apos;1d&apos;.</source>
        <translation>Schreiben Sie zum Beispiel „30 min“, „2 weeks“ oder „1d“.</translation>
    </message>
    <message>
        <source>There is no time zone &apos;%1&apos;.</source>
        <translation>Es gibt keine Zeitzone „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time.</source>
        <translation>„%1“ ist kein Zeitpunkt.</translation>
    </message>
    <message>
        <source>Write it like &apos;2030-01-31 18:00&apos;, &apos;18:00&apos; or &apos;+2 days&apos;.</source>
        <translation>Schreiben Sie zum Beispiel „2030-01-31 18:00“, „18:00“ oder „+2 days“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>Nodes are contained more deeply than the limit of %1.</source>
        <translation>Knoten sind tiefer als die zulässigen %1 Ebenen ineinander enthalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be contained in both &apos;%2&apos; and &apos;%3&apos;.</source>
        <translation>„%1“ kann nicht zugleich in „%2“ und in „%3“ enthalten sein.</translation>
    </message>
    <message>
        <source>A node has at most one relationship that derives from contained_in.</source>
        <translation>Ein Knoten hat höchstens eine von contained_in abgeleitete Beziehung.</translation>
    </message>
    <message>
        <source>Make this one depends_on</source>
        <translation>Diese in depends_on ändern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a relationship to itself.</source>
        <translation>„%1“ hat eine Beziehung zu sich selbst.</translation>
    </message>
    <message>
        <source>These nodes wait for one another in a cycle: %1.</source>
        <translation>Diese Knoten warten zyklisch aufeinander: %1.</translation>
    </message>
    <message>
        <source>Remove the relationship from %1 to %2</source>
        <translation>Beziehung von %1 zu %2 entfernen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; runs &apos;%2&apos; with the plugin &apos;%3&apos; on a host, but is contained in none.</source>
        <translation>„%1“ führt „%2“ mit dem Plugin „%3“ auf einem Host aus, ist aber in keinem enthalten.</translation>
    </message>
    <message>
        <source>Contain it in a compute node, or give the operation the executor %1.</source>
        <translation>Legen Sie den Knoten in einen Compute-Knoten oder geben Sie der Operation den Executor %1.</translation>
    </message>
    <message>
        <source>Contain it in %1</source>
        <translation>In %1 legen</translation>
    </message>
    <message>
        <source>Run it on %1</source>
        <translation>Auf %1 ausführen</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; is defined in terms of itself.</source>
        <translation>Der Typ „%1“ ist durch sich selbst definiert.</translation>
    </message>
    <message>
        <source>Types build on one another more deeply than the limit of %1.</source>
        <translation>Typen bauen über mehr als die zulässigen %1 Ebenen aufeinander auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a primitive type, and cannot be redefined.</source>
        <translation>„%1“ ist ein primitiver Typ und kann nicht neu definiert werden.</translation>
    </message>
    <message>
        <source>There is no node type &apos;%1&apos;.</source>
        <translation>Es gibt keinen Knotentyp „%1“.</translation>
    </message>
    <message>
        <source>There is no relationship type &apos;%1&apos;.</source>
        <translation>Es gibt keinen Beziehungstyp „%1“.</translation>
    </message>
    <message>
        <source>There is no data type &apos;%1&apos;.</source>
        <translation>Es gibt keinen Datentyp „%1“.</translation>
    </message>
    <message>
        <source>There is no policy type &apos;%1&apos;.</source>
        <translation>Es gibt keinen Richtlinientyp „%1“.</translation>
    </message>
    <message>
        <source>There is no policy trigger &apos;%1&apos;.</source>
        <translation>Es gibt keinen Richtlinien-Trigger „%1“.</translation>
    </message>
    <message>
        <source>Such types come from %1, which is not imported.</source>
        <translation>Solche Typen stammen aus %1, doch dieser Import fehlt.</translation>
    </message>
    <message>
        <source>That is a name from version 2 of the OpenStack plugin, which needs its compat.yaml.</source>
        <translation>Dieser Name stammt aus Version 2 des OpenStack-Plugins und erfordert dessen compat.yaml.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a version of the language.</source>
        <translation>„%1“ ist keine Version der Sprache.</translation>
    </message>
    <message>
        <source>The blueprint is missing its &apos;%1&apos;.</source>
        <translation>Im Blueprint fehlt „%1“.</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos;</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written in %2, which is newer than the blueprint&apos;s %3.</source>
        <translation>„%1“ ist in %2 geschrieben, was neuer ist als die Version %3 des Blueprints.</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Built in.</source>
        <translation>Integriert.</translation>
    </message>
    <message>
        <source>script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>The clipboard holds no node templates.</source>
        <translation>Die Zwischenablage enthält keine Knotenvorlagen.</translation>
    </message>
    <message>
        <source>There is no group called &apos;%1&apos;.</source>
        <translation>Es gibt keine Gruppe namens „%1“.</translation>
    </message>
    <message>
        <source>Scaling groups need cloudify_dsl_1_3 or later.</source>
        <translation>Skalierungsgruppen erfordern cloudify_dsl_1_3 oder neuer.</translation>
    </message>
    <message>
        <source>There is no node or group called &apos;%1&apos;.</source>
        <translation>Es gibt weder einen Knoten noch eine Gruppe namens „%1“.</translation>
    </message>
    <message>
        <source>A group cannot be inside itself.</source>
        <translation>Eine Gruppe kann sich nicht selbst enthalten.</translation>
    </message>
    <message>
        <source>%1 already scales with the group %2.</source>
        <translation>%1 skaliert bereits mit der Gruppe %2.</translation>
    </message>
    <message>
        <source>There is no node called &apos;%1&apos;.</source>
        <translation>Es gibt keinen Knoten namens „%1“.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a meaning of its own in functions.</source>
        <translation>„%1“ hat in Funktionen eine eigene Bedeutung.</translation>
    </message>
    <message>
        <source>There is already a node called &apos;%1&apos;.</source>
        <translation>Es gibt bereits einen Knoten namens „%1“.</translation>
    </message>
    <message>
        <source>There is already a group called &apos;%1&apos;.</source>
        <translation>Es gibt bereits eine Gruppe namens „%1“.</translation>
    </message>
    <message>
        <source>There is already a type called &apos;%1&apos;.</source>
        <translation>Es gibt bereits einen Typ namens „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 relationship to &apos;%3&apos;.</source>
        <translation>„%1“ hat keine Beziehung %2 zu „%3“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>&apos;path&apos; must be a list of keys and indices.</source>
        <translation>„path“ muss eine Liste von Schlüsseln und Indizes sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a string that is not empty.</source>
        <translation>„%1“ muss eine nicht leere Zeichenkette sein.</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;.</source>
        <translation>%1 hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>&apos;op&apos; must be one of %1.</source>
        <translation>„op“ muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>The commands must be a JSON list.</source>
        <translation>Die Befehle müssen eine JSON-Liste sein.</translation>
    </message>
    <message>
        <source>Command %1: %2</source>
        <translation>Befehl %1: %2</translation>
    </message>
    <message>
        <source>A node cannot have a relationship to itself.</source>
        <translation>Ein Knoten kann keine Beziehung zu sich selbst haben.</translation>
    </message>
    <message>
        <source>That would make a cycle: %1 already depends on %2 (%3).</source>
        <translation>Das ergäbe einen Zyklus: %1 hängt bereits von %2 ab (%3).</translation>
    </message>
    <message>
        <source>%1 already has this relationship to %2.</source>
        <translation>%1 hat diese Beziehung zu %2 bereits.</translation>
    </message>
    <message>
        <source>%1 is already inside %2, and a node can have only one container.</source>
        <translation>%1 liegt bereits in %2, und ein Knoten kann nur einen Container haben.</translation>
    </message>
    <message>
        <source>%1 no longer has that relationship.</source>
        <translation>%1 hat diese Beziehung nicht mehr.</translation>
    </message>
    <message>
        <source>A node cannot go inside itself.</source>
        <translation>Ein Knoten kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation>%1 nennt weiterhin %2.</translation>
    </message>
    <message>
        <source>%1 reads a value from %2.</source>
        <translation>%1 liest einen Wert aus %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 reads a value from %3.</source>
        <translation>„%1“ in %2 liest einen Wert aus %3.</translation>
    </message>
    <message>
        <source>%1 is no longer inside %2.</source>
        <translation>%1 liegt nicht mehr in %2.</translation>
    </message>
    <message>
        <source>%1 loses its %2 relationship to %3.</source>
        <translation>%1 verliert die Beziehung %2 zu %3.</translation>
    </message>
    <message>
        <source>The group %1 is left empty, and is removed.</source>
        <translation>Die Gruppe %1 bleibt leer zurück und wird entfernt.</translation>
    </message>
    <message>
        <source>The group %1 loses %2.</source>
        <translation>Die Gruppe %1 verliert %2.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>%1 kann nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation>Dies muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Dies muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Dies muss true oder false sein.</translation>
    </message>
    <message>
        <source>Give a node, a comma, and then the name of a property.</source>
        <translation>Geben Sie einen Knoten, ein Komma und dann den Namen einer Eigenschaft an.</translation>
    </message>
    <message>
        <source>An input needs a name.</source>
        <translation>Eine Eingabe braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is already an input called &apos;%1&apos;.</source>
        <translation>Es gibt bereits eine Eingabe namens „%1“.</translation>
    </message>
    <message>
        <source>Only a value without functions can become an input&apos;s default.</source>
        <translation>Nur ein Wert ohne Funktionen kann Standardwert einer Eingabe werden.</translation>
    </message>
    <message>
        <source>An input of the deployment.</source>
        <translation>Eine Eingabe des Deployments.</translation>
    </message>
    <message>
        <source>A property of a node, as it is written.</source>
        <translation>Eine Eigenschaft eines Knotens, so wie sie geschrieben ist.</translation>
    </message>
    <message>
        <source>A runtime property of a node&apos;s instance, read when it is needed.</source>
        <translation>Eine Laufzeiteigenschaft einer Knoteninstanz, bei Bedarf gelesen.</translation>
    </message>
    <message>
        <source>A runtime property of each instance of a node, as a list.</source>
        <translation>Eine Laufzeiteigenschaft jeder Instanz eines Knotens, als Liste.</translation>
    </message>
    <message>
        <source>Runtime properties of each instance of a node, by instance.</source>
        <translation>Laufzeiteigenschaften jeder Instanz eines Knotens, nach Instanz.</translation>
    </message>
    <message>
        <source>A stored secret, which stays out of the blueprint and the logs.</source>
        <translation>Ein gespeichertes Secret, das weder im Blueprint noch in Protokollen erscheint.</translation>
    </message>
    <message>
        <source>A capability of another deployment.</source>
        <translation>Eine Capability eines anderen Deployments.</translation>
    </message>
    <message>
        <source>A capability of the parent deployment.</source>
        <translation>Eine Capability des übergeordneten Deployments.</translation>
    </message>
    <message>
        <source>A capability of each deployment in a group.</source>
        <translation>Eine Capability jedes Deployments einer Gruppe.</translation>
    </message>
    <message>
        <source>The values of one of the deployment&apos;s labels.</source>
        <translation>Die Werte eines Labels des Deployments.</translation>
    </message>
    <message>
        <source>A fact about the deployment or its tenant.</source>
        <translation>Eine Angabe zum Deployment oder zu seinem Mandanten.</translation>
    </message>
    <message>
        <source>The deployments that use this one.</source>
        <translation>Die Deployments, die dieses verwenden.</translation>
    </message>
    <message>
        <source>Several values joined into one text.</source>
        <translation>Mehrere Werte, zu einem Text verbunden.</translation>
    </message>
    <message>
        <source>Several mappings joined into one.</source>
        <translation>Mehrere Mappings, zu einem zusammengeführt.</translation>
    </message>
    <message>
        <source>Where one text first occurs in another.</source>
        <translation>Die Stelle, an der ein Text erstmals in einem anderen vorkommt.</translation>
    </message>
    <message>
        <source>A text with a part replaced.</source>
        <translation>Ein Text, in dem ein Teil ersetzt ist.</translation>
    </message>
    <message>
        <source>A text cut into a list.</source>
        <translation>Ein Text, in eine Liste zerlegt.</translation>
    </message>
    <message>
        <source>A text in small letters.</source>
        <translation>Ein Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>A text in capitals.</source>
        <translation>Ein Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>stored secret</source>
        <translation>gespeichertes Secret</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>runtime property</source>
        <translation>Laufzeiteigenschaft</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Required.</source>
        <translation>Erforderlich.</translation>
    </message>
    <message>
        <source>equal to %1</source>
        <translation>gleich %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>größer als %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>kleiner als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>im Bereich %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>of length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>of length %1 or more</source>
        <translation>Länge mindestens %1</translation>
    </message>
    <message>
        <source>of length %1 or less</source>
        <translation>Länge höchstens %1</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>nach dem Muster %1</translation>
    </message>
    <message>
        <source>Must be %1.</source>
        <translation>Zulässig: %1.</translation>
    </message>
    <message>
        <source>The store is damaged: the instance &apos;%1&apos; does not fit its blueprint.</source>
        <translation>Der Datenspeicher ist beschädigt: Die Instanz „%1“ passt nicht zu ihrem Blueprint.</translation>
    </message>
    <message>
        <source>These functions refer to each other in a circle.</source>
        <translation>Diese Funktionen verweisen zyklisch aufeinander.</translation>
    </message>
    <message>
        <source>This deployment has no input &apos;%1&apos;.</source>
        <translation>Dieses Deployment hat keine Eingabe „%1“.</translation>
    </message>
    <message>
        <source>%1 needs a Cloudify Manager: this machine has no deployment groups.</source>
        <translation>%1 erfordert einen Cloudify Manager: Auf diesem Rechner gibt es keine Deployment-Gruppen.</translation>
    </message>
    <message>
        <source>get_attribute names the node &apos;%1&apos;, which has no instance.</source>
        <translation>get_attribute nennt den Knoten „%1“, der keine Instanz hat.</translation>
    </message>
    <message>
        <source>get_attribute cannot tell which of the %1 instances of &apos;%2&apos; is meant. Use get_attributes_list, or put both nodes in one scaling group.</source>
        <translation>get_attribute kann nicht erkennen, welche der %1 Instanzen von „%2“ gemeint ist. Verwenden Sie get_attributes_list oder nehmen Sie beide Knoten in dieselbe Skalierungsgruppe auf.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; is not JSON that holds &apos;%2&apos;.</source>
        <translation>Das Secret „%1“ ist kein JSON, das „%2“ enthält.</translation>
    </message>
    <message>
        <source>get_capability cannot be answered. %1</source>
        <translation>get_capability kann nicht ausgewertet werden. %1</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no capability &apos;%2&apos;.</source>
        <translation>Das Deployment „%1“ hat keine Capability „%2“.</translation>
    </message>
    <message>
        <source>The deployment has no label &apos;%1&apos;. Give it one with --labels %1:VALUE.</source>
        <translation>Das Deployment hat kein Label „%1“. Vergeben Sie es mit --labels %1:WERT.</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; has no value number %2.</source>
        <translation>Das Label „%1“ hat keinen Wert mit der Nummer %2.</translation>
    </message>
    <message>
        <source>get_sys does not know &apos;%1&apos;.</source>
        <translation>get_sys kennt „%1“ nicht.</translation>
    </message>
    <message>
        <source>There is no instance &apos;%1&apos;.</source>
        <translation>Es gibt keine Instanz „%1“.</translation>
    </message>
    <message>
        <source>The runtime property &apos;%1&apos; was not changed. %2</source>
        <translation>Die Laufzeiteigenschaft „%1“ wurde nicht geändert. %2</translation>
    </message>
    <message>
        <source>The user set the runtime property &apos;%1&apos; to %2</source>
        <translation>Der Benutzer hat die Laufzeiteigenschaft „%1“ auf %2 gesetzt</translation>
    </message>
    <message>
        <source>The user removed the runtime property &apos;%1&apos;</source>
        <translation>Der Benutzer hat die Laufzeiteigenschaft „%1“ entfernt</translation>
    </message>
    <message>
        <source>This machine cannot run the plugin &apos;%1&apos;.</source>
        <translation>Dieser Rechner kann das Plugin „%1“ nicht ausführen.</translation>
    </message>
    <message>
        <source>This machine cannot run the workflow &apos;%1&apos;.</source>
        <translation>Dieser Rechner kann den Workflow „%1“ nicht ausführen.</translation>
    </message>
    <message>
        <source>This deployment has no workflow &apos;%1&apos;.</source>
        <translation>Dieses Deployment hat keinen Workflow „%1“.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>There is nothing left to resume. %1</source>
        <translation>Es gibt nichts mehr wiederaufzunehmen. %1</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; relies on &apos;%2&apos;.</source>
        <translation>Das Deployment „%1“ ist auf „%2“ angewiesen.</translation>
    </message>
    <message>
        <source>That affects %1. %2</source>
        <translation>Das betrifft %1. %2</translation>
    </message>
    <message>
        <source>Other operations that failed: %1.</source>
        <translation>Weitere fehlgeschlagene Operationen: %1.</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation>%1 wurde übersprungen</translation>
    </message>
    <message>
        <source>it is still %1</source>
        <translation>noch im Zustand %1</translation>
    </message>
    <message>
        <source>Its runtime properties: %1</source>
        <translation>Ihre Laufzeiteigenschaften: %1</translation>
    </message>
    <message>
        <source>Starting the %1 workflow</source>
        <translation>Workflow %1 wird gestartet</translation>
    </message>
    <message>
        <source>Resuming the %1 workflow</source>
        <translation>Workflow %1 wird wiederaufgenommen</translation>
    </message>
    <message>
        <source>The %1 workflow succeeded</source>
        <translation>Der Workflow %1 war erfolgreich</translation>
    </message>
    <message>
        <source>The %1 workflow was cancelled</source>
        <translation>Der Workflow %1 wurde abgebrochen</translation>
    </message>
    <message>
        <source>The %1 workflow failed. %2</source>
        <translation>Der Workflow %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Something may remain of these instances:
%1</source>
        <translation>Von diesen Instanzen kann etwas zurückgeblieben sein:
%1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Started for %1 -&gt; %2</source>
        <translation>Gestartet für %1 -&gt; %2</translation>
    </message>
    <message>
        <source>(attempt %1)</source>
        <translation>(Versuch %1)</translation>
    </message>
    <message>
        <source>This machine cannot run %1.</source>
        <translation>Dieser Rechner kann %1 nicht ausführen.</translation>
    </message>
    <message>
        <source>It was killed.</source>
        <translation>Die Operation wurde zwangsweise beendet.</translation>
    </message>
    <message>
        <source>It timed out after %1 s.</source>
        <translation>Zeitüberschreitung nach %1 s.</translation>
    </message>
    <message>
        <source>The host has not started yet.</source>
        <translation>Der Host ist noch nicht gestartet.</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Drift: %1</source>
        <translation>Abweichung: %1</translation>
    </message>
    <message>
        <source>Failed, but the workflow goes on: %1</source>
        <translation>Fehlgeschlagen, aber der Workflow läuft weiter: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Trying again in %1 s: %2</source>
        <translation>Neuer Versuch in %1 s: %2</translation>
    </message>
    <message>
        <source>Stepped by the user</source>
        <translation>Vom Benutzer als Einzelschritt ausgeführt</translation>
    </message>
    <message>
        <source>Retried by the user</source>
        <translation>Vom Benutzer wiederholt</translation>
    </message>
    <message>
        <source>Skipped by the user</source>
        <translation>Vom Benutzer übersprungen</translation>
    </message>
    <message>
        <source>Continued by the user</source>
        <translation>Vom Benutzer fortgesetzt</translation>
    </message>
    <message>
        <source>Paused before it runs</source>
        <translation>Vor dem Start angehalten</translation>
    </message>
    <message>
        <source>Paused at this failure</source>
        <translation>Bei diesem Fehler angehalten</translation>
    </message>
    <message>
        <source>The user asked to pause before the next operation</source>
        <translation>Der Benutzer hat einen Halt vor der nächsten Operation angefordert</translation>
    </message>
    <message>
        <source>The user changed where the run pauses or fails</source>
        <translation>Der Benutzer hat geändert, wo der Lauf anhält oder fehlschlägt</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; was not kept.</source>
        <translation>Der Import „%1“ wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The files that this blueprint uses come to more than %1 files or %2 MB, which is the most that a deployment keeps. Let a script fetch the large ones.</source>
        <translation>Dieser Blueprint verwendet mehr als %1 Dateien oder %2 MB; mehr speichert ein Deployment nicht. Lassen Sie die großen Dateien von einem Skript abrufen.</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2: %3.</source>
        <translation>%1 kann nicht nach %2 kopiert werden: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The deployment&apos;s copy of its blueprint, %1, cannot be used: %2</source>
        <translation>Die Blueprint-Kopie des Deployments, %1, kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>It was written by a newer Cyanotype.</source>
        <translation>Die Daten stammen von einem neueren Cyanotype.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Expected a mapping from nodes to positions.</source>
        <translation>Erwartet wird ein Mapping von Knoten auf Positionen.</translation>
    </message>
    <message>
        <source>x and y must be whole numbers from -%1 to %1.</source>
        <translation>x und y müssen ganze Zahlen von -%1 bis %1 sein.</translation>
    </message>
    <message>
        <source>%1 is not a layout file: it has no version.</source>
        <translation>%1 ist keine Layoutdatei: Die Version fehlt.</translation>
    </message>
    <message>
        <source>There is no YAML file at the top of %1.</source>
        <translation>Auf der obersten Ebene von %1 gibt es keine YAML-Datei.</translation>
    </message>
    <message>
        <source>Say which file is the main one: %1.</source>
        <translation>Geben Sie an, welche die Hauptdatei ist: %1.</translation>
    </message>
    <message>
        <source>%1 is outside the blueprint&apos;s folder.</source>
        <translation>%1 liegt außerhalb des Blueprint-Ordners.</translation>
    </message>
    <message>
        <source>The library&apos;s blueprint &apos;%1&apos; cannot be read.</source>
        <translation>Der Blueprint „%1“ aus der Bibliothek kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The blueprint &apos;%1&apos; is not in the library.</source>
        <translation>Der Blueprint „%1“ ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>Add it with &apos;cyano blueprints add FILE -b %1&apos;.</source>
        <translation>Fügen Sie ihn mit „cyano blueprints add FILE -b %1“ hinzu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a blueprint&apos;s name. Use letters, digits, dots, single dashes and underscores.</source>
        <translation>„%1“ ist als Name eines Blueprints nicht möglich. Verwenden Sie Buchstaben, Ziffern, Punkte, einzelne Bindestriche und Unterstriche.</translation>
    </message>
    <message>
        <source>The library already has a blueprint called &apos;%1&apos;. Remove it, or choose another name.</source>
        <translation>Die Bibliothek enthält bereits einen Blueprint namens „%1“. Entfernen Sie ihn oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not a blueprint: it has no &apos;tosca_definitions_version&apos;.</source>
        <translation>%1 ist kein Blueprint: „tosca_definitions_version“ fehlt.</translation>
    </message>
    <message>
        <source>Adding the blueprint was cancelled.</source>
        <translation>Das Hinzufügen des Blueprints wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; was not found.</source>
        <translation>Der Import „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>An import is a path, an http, https or file URL, &apos;plugin:NAME&apos; or &apos;blueprint:ID&apos;.</source>
        <translation>Ein Import ist ein Pfad, eine http-, https- oder file-URL, „plugin:NAME“ oder „blueprint:ID“.</translation>
    </message>
    <message>
        <source>There is no file at %1.</source>
        <translation>Unter %1 gibt es keine Datei.</translation>
    </message>
    <message>
        <source>The import %1 is a web page that shows the file, not the file.</source>
        <translation>Der Import %1 ist eine Webseite, die die Datei anzeigt, nicht die Datei selbst.</translation>
    </message>
    <message>
        <source>The file itself is at %1.</source>
        <translation>Die Datei selbst liegt unter %1.</translation>
    </message>
    <message>
        <source>Your import mappings cannot be read.</source>
        <translation>Ihre Importzuordnungen können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; leads to %2, which is unusable.</source>
        <translation>Der Import „%1“ führt zu %2, was nicht verwendbar ist.</translation>
    </message>
    <message>
        <source>In the import map %1, &apos;%2&apos; must have a path as its value.</source>
        <translation>In der Importzuordnung %1 muss „%2“ einen Pfad als Wert haben.</translation>
    </message>
    <message>
        <source>The import map %1 is unusable. %2</source>
        <translation>Die Importzuordnung %1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>The import map %1 is not JSON: %2</source>
        <translation>Die Importzuordnung %1 ist kein JSON: %2</translation>
    </message>
    <message>
        <source>The import map %1 must be an object from address to file.</source>
        <translation>Die Importzuordnung %1 muss ein Objekt sein, das Adressen Dateien zuordnet.</translation>
    </message>
    <message>
        <source>The address to map is empty.</source>
        <translation>Die zuzuordnende Adresse ist leer.</translation>
    </message>
    <message>
        <source>%1 cannot stand in for the import. %2</source>
        <translation>%1 kann den Import nicht ersetzen. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not mapped to a file.</source>
        <translation>„%1“ ist keiner Datei zugeordnet.</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation>Es kann kein temporärer Ordner erstellt werden: %1.</translation>
    </message>
    <message>
        <source>There is no file or folder at %1.</source>
        <translation>Unter %1 gibt es weder eine Datei noch einen Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded while offline.</source>
        <translation>%1 kann offline nicht heruntergeladen werden.</translation>
    </message>
    <message>
        <source>%1 could not be downloaded. %2</source>
        <translation>%1 konnte nicht heruntergeladen werden. %2</translation>
    </message>
    <message>
        <source>%1 is a web page. Give the address of the file itself.</source>
        <translation>%1 ist eine Webseite. Geben Sie die Adresse der Datei selbst an.</translation>
    </message>
    <message>
        <source>%1 is not valid YAML. Line %2: %3</source>
        <translation>%1 ist kein gültiges YAML. Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is not a YAML mapping.</source>
        <translation>%1 ist kein YAML-Mapping.</translation>
    </message>
    <message>
        <source>It takes &apos;version&apos; and &apos;distribution&apos;, but not &apos;%1&apos;.</source>
        <translation>Möglich sind „version“ und „distribution“, aber nicht „%1“.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is not in the library.</source>
        <translation>Das Plugin „%1“ ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>%1 (built in, and used for any %2.x)</source>
        <translation>%1 (integriert und für jede Version %2.x verwendet)</translation>
    </message>
    <message>
        <source>.x or </source>
        <translation>.x oder </translation>
    </message>
    <message>
        <source>No version of the plugin &apos;%1&apos; matches &apos;%2&apos;.</source>
        <translation>Keine Version des Plugins „%1“ passt zu „%2“.</translation>
    </message>
    <message>
        <source>The import of the plugin &apos;%1&apos; is malformed.</source>
        <translation>Der Import des Plugins „%1“ ist fehlerhaft.</translation>
    </message>
    <message>
        <source>The library&apos;s plugin &apos;%1&apos; cannot be read.</source>
        <translation>Das Plugin „%1“ aus der Bibliothek kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The plugin does not state its package_name and package_version. Write them in its YAML, or give them with &apos;cyano plugins add --name NAME --plugin-version VERSION&apos;.</source>
        <translation>Das Plugin gibt package_name und package_version nicht an. Tragen Sie beides in seine YAML-Datei ein oder geben Sie es mit „cyano plugins add --name NAME --plugin-version VERSION“ an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a package&apos;s name or version, which have only letters, digits, dots, dashes and underscores.</source>
        <translation>„%1“ ist kein Paketname und keine Paketversion; diese bestehen nur aus Buchstaben, Ziffern, Punkten, Bindestrichen und Unterstrichen.</translation>
    </message>
    <message>
        <source>It replaces an earlier copy of the same version.</source>
        <translation>Es ersetzt eine frühere Kopie derselben Version.</translation>
    </message>
    <message>
        <source>The plugin was removed again while it was being added.</source>
        <translation>Das Plugin wurde während des Hinzufügens wieder entfernt.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; is built in, and cannot be removed.</source>
        <translation>Das Plugin „%1“ ist integriert und kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; to remove: %2.</source>
        <translation>Geben Sie an, welche Version von „%1“ entfernt werden soll: %2.</translation>
    </message>
    <message>
        <source>%1 is not a plugin&apos;s YAML: it has no &apos;plugins&apos; section.</source>
        <translation>%1 ist nicht die YAML-Datei eines Plugins: Der Abschnitt „plugins“ fehlt.</translation>
    </message>
    <message>
        <source>A file was left out. %1</source>
        <translation>Eine Datei wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>There is no plugin.yaml in %1.</source>
        <translation>In %1 gibt es keine plugin.yaml.</translation>
    </message>
    <message>
        <source>Adding the plugin was cancelled.</source>
        <translation>Das Hinzufügen des Plugins wurde abgebrochen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a version or a range such as &gt;=3.2,&lt;4.</source>
        <translation>„%1“ ist weder eine Version noch ein Bereich wie &gt;=3.2,&lt;4.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype. Upgrade to use it.</source>
        <translation>%1 stammt von einem neueren Cyanotype. Aktualisieren Sie Cyanotype, um damit zu arbeiten.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>%1 cannot be replaced.</source>
        <translation>%1 kann nicht ersetzt werden.</translation>
    </message>
    <message>
        <source>%1 cannot be removed.</source>
        <translation>%1 kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>The CA certificate %1 cannot be read: %2.</source>
        <translation>Das CA-Zertifikat %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>There is no deployment &apos;%1&apos;.</source>
        <translation>Es gibt kein Deployment „%1“.</translation>
    </message>
    <message>
        <source>There is no execution &apos;%1&apos;.</source>
        <translation>Es gibt keine Ausführung „%1“.</translation>
    </message>
    <message>
        <source>%1 redirects to %2, and credentials are not sent on. If that is the manager, use it as the address.</source>
        <translation>%1 leitet zu %2 um, und Zugangsdaten werden nicht weitergesendet. Wenn das der Manager ist, verwenden Sie diese Adresse.</translation>
    </message>
    <message>
        <source>The web server at %1 refuses an upload this large. Leave files out, or have its limit raised.</source>
        <translation>Der Webserver unter %1 lehnt einen so großen Upload ab. Lassen Sie Dateien weg oder lassen Sie sein Limit erhöhen.</translation>
    </message>
    <message>
        <source>A proxy at %1 answered with an error page (HTTP %2), so the manager&apos;s service is down, busy or restarting. Wait, or ask its administrator.</source>
        <translation>Ein Proxy unter %1 hat mit einer Fehlerseite geantwortet (HTTP %2); der Dienst des Managers ist also ausgefallen, ausgelastet oder startet neu. Warten Sie oder fragen Sie seinen Administrator.</translation>
    </message>
    <message>
        <source>%1 answered with a web page (HTTP %2), not as a Cloudify Manager does. Check the address, and whether a proxy or a login portal is in the way.</source>
        <translation>%1 hat mit einer Webseite geantwortet (HTTP %2), nicht wie ein Cloudify Manager. Prüfen Sie die Adresse und ob ein Proxy oder ein Anmeldeportal im Weg ist.</translation>
    </message>
    <message>
        <source>%1 refused the token, which is wrong, expired or revoked. Get a new one, or use a password.</source>
        <translation>%1 hat das Token abgelehnt; es ist falsch, abgelaufen oder widerrufen. Besorgen Sie ein neues oder verwenden Sie ein Passwort.</translation>
    </message>
    <message>
        <source>%1 refused the password of &apos;%2&apos;, or the account is locked. Correct the user and password, or ask the manager&apos;s administrator.</source>
        <translation>%1 hat das Passwort von „%2“ abgelehnt, oder das Konto ist gesperrt. Korrigieren Sie Benutzer und Passwort oder fragen Sie den Administrator des Managers.</translation>
    </message>
    <message>
        <source>%1 does not allow this: %2. Check the tenant &apos;%3&apos;, or ask the manager&apos;s administrator for a role in it.</source>
        <translation>%1 erlaubt dies nicht: %2. Prüfen Sie den Mandanten „%3“ oder bitten Sie den Administrator des Managers um eine Rolle darin.</translation>
    </message>
    <message>
        <source>%1 is in maintenance mode. Wait, or ask its administrator to run &apos;cfy maintenance-mode deactivate&apos;.</source>
        <translation>%1 ist im Wartungsmodus. Warten Sie oder bitten Sie den Administrator, „cfy maintenance-mode deactivate“ auszuführen.</translation>
    </message>
    <message>
        <source>%1 had an internal error: %2. Its administrator will find more in the REST service&apos;s log.</source>
        <translation>Bei %1 trat ein interner Fehler auf: %2. Der Administrator findet Näheres im Protokoll des REST-Dienstes.</translation>
    </message>
    <message>
        <source>Another execution of this deployment is running. Wait for it to end, or cancel it.</source>
        <translation>Eine andere Ausführung dieses Deployments läuft. Warten Sie auf ihr Ende oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1 meldet: %2.</translation>
    </message>
    <message>
        <source>Ask the manager&apos;s administrator for its CA certificate, and name that in the profile or in LOCAL_REST_CERT_FILE.</source>
        <translation>Bitten Sie den Administrator des Managers um dessen CA-Zertifikat und geben Sie es im Profil oder in LOCAL_REST_CERT_FILE an.</translation>
    </message>
    <message>
        <source>Check your network, and that %1 is running.</source>
        <translation>Prüfen Sie Ihr Netzwerk und ob %1 läuft.</translation>
    </message>
    <message>
        <source>The manager says that it is %1.</source>
        <translation>Der Manager meldet den Zustand %1.</translation>
    </message>
    <message>
        <source>The workflow was cancelled.</source>
        <translation>Der Workflow wurde abgebrochen.</translation>
    </message>
    <message>
        <source>A manager&apos;s agents dial the manager, at an address that its administrator sets.</source>
        <translation>Die Agenten eines Managers melden sich beim Manager, unter einer Adresse, die sein Administrator festlegt.</translation>
    </message>
    <message>
        <source>A manager&apos;s deployment cannot be rehearsed, but its blueprint can.</source>
        <translation>Für das Deployment eines Managers ist kein Probelauf möglich, wohl aber für seinen Blueprint.</translation>
    </message>
    <message>
        <source>A manager cannot pause a run. Use breakpoints on this machine or in a rehearsal.</source>
        <translation>Ein Manager kann einen Lauf nicht anhalten. Verwenden Sie Haltepunkte auf diesem Rechner oder in einem Probelauf.</translation>
    </message>
    <message>
        <source>Only a rehearsal can make an operation fail.</source>
        <translation>Nur ein Probelauf kann eine Operation fehlschlagen lassen.</translation>
    </message>
    <message>
        <source>A manager keeps no history of states and runtime properties to replay.</source>
        <translation>Ein Manager speichert keinen Verlauf von Zuständen und Laufzeiteigenschaften für eine Wiedergabe.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Is the disk full?</source>
        <translation>%1 kann nicht geschrieben werden. Ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;. &apos;cyano profiles list&apos; shows them.</source>
        <translation>Es gibt kein Profil „%1“. „cyano profiles list“ zeigt die vorhandenen.</translation>
    </message>
    <message>
        <source>Leave the user and password out of the manager&apos;s address.</source>
        <translation>Lassen Sie Benutzer und Passwort in der Adresse des Managers weg.</translation>
    </message>
    <message>
        <source>A manager&apos;s address looks like https://manager.example.com.</source>
        <translation>Die Adresse eines Managers sieht aus wie https://manager.example.com.</translation>
    </message>
    <message>
        <source>An address starts with https://.</source>
        <translation>Eine Adresse beginnt mit https://.</translation>
    </message>
    <message>
        <source>The keyring with the password or token for %1 is missing or locked. Unlock it, or set CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN.</source>
        <translation>Der Schlüsselbund mit dem Passwort oder Token für %1 fehlt oder ist gesperrt. Entsperren Sie ihn oder setzen Sie CLOUDIFY_PASSWORD oder CLOUDIFY_TOKEN.</translation>
    </message>
    <message>
        <source>%1 needs credentials. Set CLOUDIFY_USERNAME and CLOUDIFY_PASSWORD, or CLOUDIFY_TOKEN, or put them in a profile.</source>
        <translation>%1 verlangt Zugangsdaten. Setzen Sie CLOUDIFY_USERNAME und CLOUDIFY_PASSWORD oder CLOUDIFY_TOKEN, oder hinterlegen Sie sie in einem Profil.</translation>
    </message>
    <message>
        <source>A profile needs a name other than &apos;%1&apos;.</source>
        <translation>Ein Profil braucht einen anderen Namen als „%1“.</translation>
    </message>
    <message>
        <source>The keyring is missing or locked, so the password or token cannot be kept. Unlock one, or save the profile without it.</source>
        <translation>Der Schlüsselbund fehlt oder ist gesperrt, daher kann das Passwort oder Token nicht gespeichert werden. Entsperren Sie einen Schlüsselbund oder speichern Sie das Profil ohne diese Angabe.</translation>
    </message>
    <message>
        <source>The keyring is missing or locked, so the password cannot be taken out of it.</source>
        <translation>Der Schlüsselbund fehlt oder ist gesperrt, daher kann das Passwort nicht daraus entfernt werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be an id on a manager. Use unaccented letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation>„%1“ ist auf einem Manager nicht als ID möglich. Verwenden Sie Buchstaben ohne Umlaute und Akzente, Ziffern, „.“, „-“ und „_“.</translation>
    </message>
    <message>
        <source>%1 does not have the blueprint &apos;%2&apos;.</source>
        <translation>Auf %1 gibt es den Blueprint „%2“ nicht.</translation>
    </message>
    <message>
        <source>Upload it with &apos;cyano blueprints upload FILE -b %1&apos;.</source>
        <translation>Laden Sie ihn mit „cyano blueprints upload FILE -b %1“ hoch.</translation>
    </message>
    <message>
        <source>Packing the blueprint</source>
        <translation>Blueprint wird gepackt</translation>
    </message>
    <message>
        <source>Uploading the blueprint</source>
        <translation>Blueprint wird hochgeladen</translation>
    </message>
    <message>
        <source>The manager is reading the blueprint</source>
        <translation>Der Manager liest den Blueprint</translation>
    </message>
    <message>
        <source>The blueprint is still %1.</source>
        <translation>Der Blueprint ist noch im Zustand %1.</translation>
    </message>
    <message>
        <source>Creating the deployment</source>
        <translation>Deployment wird erstellt</translation>
    </message>
    <message>
        <source>Its creation was cancelled.</source>
        <translation>Das Erstellen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists. Choose another id, uninstall it, or go on with &apos;cyano executions start install -d %1&apos;.</source>
        <translation>Das Deployment „%1“ existiert bereits. Wählen Sie eine andere ID, deinstallieren Sie es oder fahren Sie mit „cyano executions start install -d %1“ fort.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; was created, but its workflow did not start. %2</source>
        <translation>Das Deployment „%1“ wurde erstellt, aber sein Workflow ist nicht gestartet. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a blueprint that %2 has accepted.</source>
        <translation>„%1“ ist weder eine Datei noch ein Blueprint, den %2 angenommen hat.</translation>
    </message>
    <message>
        <source>Checking the blueprint</source>
        <translation>Blueprint wird geprüft</translation>
    </message>
    <message>
        <source>%1 already has a blueprint called &apos;%2&apos;. Remove it, or choose another name.</source>
        <translation>Auf %1 gibt es bereits einen Blueprint namens „%2“. Entfernen Sie ihn oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the blueprint&apos;s folder, so a manager would not get it.</source>
        <translation>„%1“ liegt nicht im Ordner des Blueprints, daher würde ein Manager die Datei nicht erhalten.</translation>
    </message>
    <message>
        <source>Move it there, and name it by a relative path.</source>
        <translation>Verschieben Sie sie dorthin und geben Sie sie mit einem relativen Pfad an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is Cyanotype&apos;s own setting, which a manager ignores.</source>
        <translation>„%1“ ist eine Einstellung von Cyanotype, die ein Manager ignoriert.</translation>
    </message>
    <message>
        <source>A manager does not fill in this placeholder, so no agent would be installed.</source>
        <translation>Ein Manager füllt diesen Platzhalter nicht aus, daher würde kein Agent installiert.</translation>
    </message>
    <message>
        <source>Use the Terraform variable cyanotype_agent_install, which is empty there.</source>
        <translation>Verwenden Sie die Terraform-Variable cyanotype_agent_install, die dort leer ist.</translation>
    </message>
    <message>
        <source>Cloudify&apos;s CloudStack plugin needs Python 2, which no current manager has.</source>
        <translation>Das CloudStack-Plugin von Cloudify erfordert Python 2, das kein aktueller Manager hat.</translation>
    </message>
    <message>
        <source>%1 does not have the plugin &apos;%2&apos;.</source>
        <translation>Auf %1 gibt es das Plugin „%2“ nicht.</translation>
    </message>
    <message>
        <source>%1 has the plugin &apos;%2&apos; only as %3.</source>
        <translation>Auf %1 gibt es das Plugin „%2“ nur als %3.</translation>
    </message>
    <message>
        <source>%1 has no secret &apos;%2&apos;.</source>
        <translation>Auf %1 gibt es kein Secret „%2“.</translation>
    </message>
    <message>
        <source>%1 refuses this: %2</source>
        <translation>%1 lehnt dies ab: %2</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; needs the parameter &apos;%2&apos;.</source>
        <translation>Der Workflow „%1“ braucht den Parameter „%2“.</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; has no parameter &apos;%2&apos;.</source>
        <translation>Der Workflow „%1“ hat keinen Parameter „%2“.</translation>
    </message>
    <message>
        <source>The deployment has no workflow &apos;%1&apos;.</source>
        <translation>Das Deployment hat keinen Workflow „%1“.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; could not be created, so it can only be deleted. %2</source>
        <translation>Das Deployment „%1“ konnte nicht erstellt werden und lässt sich daher nur löschen. %2</translation>
    </message>
    <message>
        <source>The execution %1 is still %2.</source>
        <translation>Die Ausführung %1 hat noch den Status %2.</translation>
    </message>
    <message>
        <source>A manager has its own settings for retries and parallel operations.</source>
        <translation>Ein Manager hat eigene Einstellungen für Wiederholungen und parallele Operationen.</translation>
    </message>
    <message>
        <source>Write max_retries and retry_interval on an operation to change them.</source>
        <translation>Geben Sie max_retries und retry_interval bei einer Operation an, um sie zu ändern.</translation>
    </message>
    <message>
        <source>A manager cannot pause a run, so it will pass the breakpoints.</source>
        <translation>Ein Manager kann einen Lauf nicht anhalten und übergeht daher die Haltepunkte.</translation>
    </message>
    <message>
        <source>The execution %1 cannot be resumed: it is %2.</source>
        <translation>Die Ausführung %1 kann nicht wiederaufgenommen werden: Ihr Status ist %2.</translation>
    </message>
    <message>
        <source>The execution %1 is not running: it is %2.</source>
        <translation>Die Ausführung %1 läuft nicht: Ihr Status ist %2.</translation>
    </message>
    <message>
        <source>A runtime property needs a name.</source>
        <translation>Eine Laufzeiteigenschaft braucht einen Namen.</translation>
    </message>
    <message>
        <source>The deployment was not deleted. %1</source>
        <translation>Das Deployment wurde nicht gelöscht. %1</translation>
    </message>
    <message>
        <source>The deployment is still there.</source>
        <translation>Das Deployment ist noch vorhanden.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another folder.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The blueprint&apos;s archive lacks its main file, %1.</source>
        <translation>Im Archiv des Blueprints fehlt die Hauptdatei %1.</translation>
    </message>
    <message>
        <source>%1 cannot be made.</source>
        <translation>%1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>%1 is not a wagon. A manager needs the plugin&apos;s .wgn file.</source>
        <translation>%1 ist kein Wagon. Ein Manager braucht die .wgn-Datei des Plugins.</translation>
    </message>
    <message>
        <source>A manager needs the plugin&apos;s YAML too, and there is no %1.</source>
        <translation>Ein Manager braucht auch die YAML-Datei des Plugins, und %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Uploading the plugin</source>
        <translation>Plugin wird hochgeladen</translation>
    </message>
    <message>
        <source>%1 has no such plugin.</source>
        <translation>Auf %1 gibt es kein solches Plugin.</translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; to remove.</source>
        <translation>Geben Sie an, welche Version von „%1“ entfernt werden soll.</translation>
    </message>
    <message>
        <source>A secret needs a name and a value.</source>
        <translation>Ein Secret braucht einen Namen und einen Wert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be kept in the library under that name.</source>
        <translation>„%1“ kann unter diesem Namen nicht in der Bibliothek gespeichert werden.</translation>
    </message>
    <message>
        <source>%1 does not have it either.</source>
        <translation>Auch auf %1 nicht vorhanden.</translation>
    </message>
    <message>
        <source>The blueprint&apos;s text is not shown, only its nodes. %1</source>
        <translation>Vom Blueprint werden nur die Knoten angezeigt, nicht der Text. %1</translation>
    </message>
    <message>
        <source>The deployment is being changed. Try again.</source>
        <translation>Das Deployment wird gerade geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>an ip</source>
        <translation>eine IP-Adresse (ip)</translation>
    </message>
    <message>
        <source>a user</source>
        <translation>ein Benutzer</translation>
    </message>
    <message>
        <source>a password</source>
        <translation>ein Passwort</translation>
    </message>
    <message>
        <source>a key or a password</source>
        <translation>ein Schlüssel oder ein Passwort</translation>
    </message>
    <message>
        <source>To install an agent on &apos;%1&apos; by logging in, it needs %2.</source>
        <translation>Um auf „%1“ per Anmeldung einen Agenten zu installieren, fehlt noch: %2.</translation>
    </message>
    <message>
        <source>Give them under agent_config, or choose another method there. With install_method: none, its operations run on this machine.</source>
        <translation>Geben Sie das unter agent_config an oder wählen Sie dort eine andere Methode. Mit install_method: none laufen die Operationen auf diesem Rechner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the install_method &apos;%2&apos;, which does not exist.</source>
        <translation>„%1“ hat die install_method „%2“, die es nicht gibt.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Mögliche Werte: %1.</translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; has no script_path.</source>
        <translation>Die Operation %1 von „%2“ hat keinen script_path.</translation>
    </message>
    <message>
        <source>The script %1 does not exist, or cannot be read.</source>
        <translation>Das Skript %1 existiert nicht oder kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Set CYANO_AGENT_ADDRESS, or run &apos;cyano agents address&apos;, with a HOST:PORT at which hosts reach this machine; or use the install_method remote, which needs no way back.</source>
        <translation>Geben Sie mit CYANO_AGENT_ADDRESS oder „cyano agents address“ an, unter welchem HOST:PORT Hosts diesen Rechner erreichen, oder verwenden Sie die install_method remote, die keinen Rückweg braucht.</translation>
    </message>
    <message>
        <source>The agents of &apos;%1&apos; are to dial back to loopback, which no other machine can reach.</source>
        <translation>Die Agenten von „%1“ sollen sich bei der Loopback-Adresse zurückmelden, die keine andere Maschine erreichen kann.</translation>
    </message>
    <message>
        <source>%1 should hold a JSON object with CloudStack&apos;s address and keys.</source>
        <translation>%1 sollte ein JSON-Objekt mit der Adresse und den Schlüsseln für CloudStack enthalten.</translation>
    </message>
    <message>
        <source>cloudstack_config has no %1. Give it there, in ~/cloudstack_config.json, or by the variables CS_API_URL, CS_API_KEY and CS_API_SECRET.</source>
        <translation>In cloudstack_config fehlt %1. Geben Sie es dort, in ~/cloudstack_config.json oder über die Variablen CS_API_URL, CS_API_KEY und CS_API_SECRET an.</translation>
    </message>
    <message>
        <source>cs_api_url should be like https://cloud.example.com/client/api.</source>
        <translation>cs_api_url sollte aussehen wie https://cloud.example.com/client/api.</translation>
    </message>
    <message>
        <source>The ca_cert %1 cannot be read: %2</source>
        <translation>Das ca_cert %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>CloudStack refused %1: %2 (error %3)</source>
        <translation>CloudStack hat %1 abgelehnt: %2 (Fehler %3)</translation>
    </message>
    <message>
        <source>The answer to %1 has HTTP status %2, and is not CloudStack&apos;s.</source>
        <translation>Die Antwort auf %1 hat den HTTP-Status %2 und stammt nicht von CloudStack.</translation>
    </message>
    <message>
        <source>Check cs_api_url, which usually ends in /client/api.</source>
        <translation>Prüfen Sie cs_api_url; die Adresse endet meist auf /client/api.</translation>
    </message>
    <message>
        <source>The job %1 for %2 is still running.</source>
        <translation>Der Job %1 für %2 läuft noch.</translation>
    </message>
    <message>
        <source>The job %1 for %2 failed: %3</source>
        <translation>Der Job %1 für %2 ist fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>The job %1 for %2 failed: %3 (error %4)</source>
        <translation>Der Job %1 für %2 ist fehlgeschlagen: %3 (Fehler %4)</translation>
    </message>
    <message>
        <source>CloudStack is still at work on the %1 %2.</source>
        <translation>%1 %2 wird von CloudStack noch bearbeitet.</translation>
    </message>
    <message>
        <source>CloudStack has no %1 &apos;%2&apos;.</source>
        <translation>%1 „%2“ existiert in CloudStack nicht.</translation>
    </message>
    <message>
        <source>More than one %1 is called &apos;%2&apos;: %3. Give its id instead.</source>
        <translation>Mehrere Ressourcen vom Typ %1 heißen „%2“: %3. Geben Sie stattdessen die ID an.</translation>
    </message>
    <message>
        <source>The CloudStack plugin has no function &apos;%1&apos;.</source>
        <translation>Das CloudStack-Plugin hat keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>%1 needs the property %2.</source>
        <translation>%1 braucht die Eigenschaft %2.</translation>
    </message>
    <message>
        <source>The address %1 does not belong to %2.</source>
        <translation>Die Adresse %1 gehört nicht zu %2.</translation>
    </message>
    <message>
        <source>%1 needs a private_key_path.</source>
        <translation>%1 braucht einen private_key_path.</translation>
    </message>
    <message>
        <source>The private key of an external key pair should be at %1, but cannot be read there.</source>
        <translation>Der private Schlüssel eines externen Schlüsselpaars sollte unter %1 liegen, kann dort aber nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 exists, and is not overwritten. Choose another private_key_path.</source>
        <translation>%1 existiert und wird nicht überschrieben. Wählen Sie einen anderen private_key_path.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>%1 is the job %2.</source>
        <translation>%1 ist der Job %2.</translation>
    </message>
    <message>
        <source>A later version of Cyanotype started a job for %1.</source>
        <translation>Eine neuere Version von Cyanotype hat einen Job für %1 gestartet.</translation>
    </message>
    <message>
        <source>CloudStack no longer knows what came of %1.</source>
        <translation>CloudStack kennt das Ergebnis von %1 nicht mehr.</translation>
    </message>
    <message>
        <source>CloudStack could not make the %1 %2.</source>
        <translation>%1 %2 konnte von CloudStack nicht erstellt werden.</translation>
    </message>
    <message>
        <source>The address has become its network&apos;s source NAT, and is released with the network.</source>
        <translation>Die Adresse ist zum Source-NAT ihres Netzwerks geworden und wird mit dem Netzwerk freigegeben.</translation>
    </message>
    <message>
        <source>The %1 %2 no longer exists.</source>
        <translation>%1 %2 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>%1 has both an acl and a firewall. Keep one of them.</source>
        <translation>%1 hat sowohl acl als auch firewall. Behalten Sie nur eines davon.</translation>
    </message>
    <message>
        <source>%1 is external, so it needs the name or id of a %2 as its resource_id.</source>
        <translation>%1 ist extern und braucht daher als resource_id den Namen oder die ID einer Ressource vom Typ %2.</translation>
    </message>
    <message>
        <source>%1 should be a CloudStack %2.</source>
        <translation>%1 sollte eine CloudStack-Ressource vom Typ %2 sein.</translation>
    </message>
    <message>
        <source>The %1 of %2 has not been made. Is one of its CloudStack relationships missing?</source>
        <translation>%1 von %2 wurde nicht erstellt. Fehlt eine der CloudStack-Beziehungen?</translation>
    </message>
    <message>
        <source>The %1 %2 of %3 no longer exists.</source>
        <translation>%1 %2 von %3 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>CloudStack offers this account no zone.</source>
        <translation>CloudStack bietet diesem Konto keine Zone an.</translation>
    </message>
    <message>
        <source>No zone is named, so the first of these is used: %1.</source>
        <translation>Es ist keine Zone angegeben, daher wird die erste von diesen verwendet: %1.</translation>
    </message>
    <message>
        <source>Using the existing %1 %2.</source>
        <translation>%1 %2 ist bereits vorhanden und wird verwendet.</translation>
    </message>
    <message>
        <source>Made the %1 %2.</source>
        <translation>%1 %2 wurde erstellt.</translation>
    </message>
    <message>
        <source>%1 is connected to the floating IP %2, but has no portmaps to forward from it.</source>
        <translation>%1 ist mit der Floating-IP %2 verbunden, hat aber keine portmaps für die Weiterleitung.</translation>
    </message>
    <message>
        <source>%1 should be a list of maps.</source>
        <translation>%1 sollte eine Liste von Mappings sein.</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos; where it needs a port, or a range of them.</source>
        <translation>%1 enthält „%2“, wo ein Port oder ein Portbereich stehen muss.</translation>
    </message>
    <message>
        <source>The type of a rule in %1 is &apos;%2&apos;, but must be ingress or egress.</source>
        <translation>Der Typ einer Regel in %1 ist „%2“, muss aber ingress oder egress sein.</translation>
    </message>
    <message>
        <source>A %1 rule in %2 needs ports, or a start_port.</source>
        <translation>Eine %1-Regel in %2 braucht ports oder einen start_port.</translation>
    </message>
    <message>
        <source>Each of the portmaps needs a %1.</source>
        <translation>Jeder Eintrag in portmaps braucht %1.</translation>
    </message>
    <message>
        <source>%1 has both a key_name and a relationship to a key pair. Keep one of them.</source>
        <translation>%1 hat sowohl einen key_name als auch eine Beziehung zu einem Schlüsselpaar. Behalten Sie nur eines davon.</translation>
    </message>
    <message>
        <source>The machine of %1 has not been made.</source>
        <translation>Die Maschine von %1 wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>The machine %1 is not running: its state is %2.</source>
        <translation>Die Maschine %1 läuft nicht: Ihr Zustand ist %2.</translation>
    </message>
    <message>
        <source>The machine %1 is not on the management network &apos;%2&apos;.</source>
        <translation>Die Maschine %1 ist nicht im Management-Netzwerk „%2“.</translation>
    </message>
    <message>
        <source>A volume needs a size or a disk_offering.</source>
        <translation>Ein Volume braucht size oder disk_offering.</translation>
    </message>
    <message>
        <source>No disk offering has %1 GB or lets the size be chosen. There are: %2.</source>
        <translation>Kein Festplattenangebot hat %1 GB oder eine frei wählbare Größe. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>%1 is external, but CloudStack has no such %2.</source>
        <translation>%1 ist extern, aber CloudStack hat keine solche Ressource vom Typ %2.</translation>
    </message>
    <message>
        <source>%1 needs the input %2, or a relationship to exactly one %3.</source>
        <translation>%1 braucht die Eingabe %2 oder eine Beziehung zu genau einer Ressource vom Typ %3.</translation>
    </message>
    <message>
        <source>The host in fabric_env is empty. Does this node wait for the one that gives the address?</source>
        <translation>Der Host in fabric_env ist leer. Wartet dieser Knoten auf den, der die Adresse liefert?</translation>
    </message>
    <message>
        <source>fabric_env names no host, and this node is in no compute node that has an address.</source>
        <translation>fabric_env nennt keinen Host, und dieser Knoten liegt in keinem Compute-Knoten mit einer Adresse.</translation>
    </message>
    <message>
        <source>fabric_env names no user.</source>
        <translation>fabric_env nennt keinen Benutzer.</translation>
    </message>
    <message>
        <source>The input &apos;commands&apos; must be a list.</source>
        <translation>Die Eingabe „commands“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; has no %3.</source>
        <translation>Bei der Operation %1 von „%2“ fehlt %3.</translation>
    </message>
    <message>
        <source>Trying again: %1</source>
        <translation>Neuer Versuch: %1</translation>
    </message>
    <message>
        <source>The %1 has not been created.</source>
        <translation>Die Ressource vom Typ %1 wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>More than one %1 is called &apos;%2&apos;. Give one of their ids instead: %3.</source>
        <translation>Mehrere Ressourcen vom Typ %1 heißen „%2“. Geben Sie stattdessen eine ihrer IDs an: %3.</translation>
    </message>
    <message>
        <source>No %1 has the name or id &apos;%2&apos;.</source>
        <translation>Keine Ressource vom Typ %1 hat den Namen oder die ID „%2“.</translation>
    </message>
    <message>
        <source>The cloud did not say which %1 it made.</source>
        <translation>Die Cloud hat nicht mitgeteilt, welche Ressource vom Typ %1 sie erstellt hat.</translation>
    </message>
    <message>
        <source>The %1 is %2.</source>
        <translation>Die Ressource %1 hat den Status %2.</translation>
    </message>
    <message>
        <source>No OpenStack cloud is named. Give client_config an auth_url and a login, set the OS_* variables, or write a clouds.yaml.</source>
        <translation>Es ist keine OpenStack-Cloud angegeben. Tragen Sie in client_config eine auth_url und Zugangsdaten ein, setzen Sie die Variablen OS_* oder legen Sie eine clouds.yaml an.</translation>
    </message>
    <message>
        <source>Set OS_CLOUD, or `cloud` in the kwargs of client_config, to one of the clouds in %1: %2.</source>
        <translation>Setzen Sie OS_CLOUD oder `cloud` in den kwargs von client_config auf eine der Clouds in %1: %2.</translation>
    </message>
    <message>
        <source>Keystone v3 needs %1_domain_name or %1_domain_id in client_config.</source>
        <translation>Keystone v3 braucht %1_domain_name oder %1_domain_id in client_config.</translation>
    </message>
    <message>
        <source>%1 gives neither a username and password nor an application credential.</source>
        <translation>%1 enthält weder Benutzername und Passwort noch ein Application Credential.</translation>
    </message>
    <message>
        <source>The auth_url &apos;%1&apos; is not an http or https address.</source>
        <translation>Die auth_url „%1“ ist keine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>The OpenStack plugin has no function %1.</source>
        <translation>Das OpenStack-Plugin hat keine Funktion %1.</translation>
    </message>
    <message>
        <source>A record set needs a zone_id.</source>
        <translation>Ein Recordset braucht eine zone_id.</translation>
    </message>
    <message>
        <source>The %1 no longer exists.</source>
        <translation>Die Ressource %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The %1 is %2. %3</source>
        <translation>Die Ressource %1 hat den Status %2. %3</translation>
    </message>
    <message>
        <source>Only a flavor&apos;s description and extra_specs can be updated, not: %1.</source>
        <translation>Bei einem Flavor lassen sich nur description und extra_specs ändern, nicht: %1.</translation>
    </message>
    <message>
        <source>Give floating_network_id or floating_network_name, but not both.</source>
        <translation>Geben Sie floating_network_id oder floating_network_name an, aber nicht beides.</translation>
    </message>
    <message>
        <source>A floating IP needs a floating_network_id, a floating_network_name or a relationship to an external network.</source>
        <translation>Eine Floating-IP braucht floating_network_id, floating_network_name oder eine Beziehung zu einem externen Netzwerk.</translation>
    </message>
    <message>
        <source>The floating IP %1 is in use by the port %2. To take it anyway, set allow_reallocation.</source>
        <translation>Die Floating-IP %1 wird vom Port %2 verwendet. Setzen Sie allow_reallocation, um sie trotzdem zu übernehmen.</translation>
    </message>
    <message>
        <source>The server of image_url answered %1.</source>
        <translation>Der Server von image_url antwortete mit %1.</translation>
    </message>
    <message>
        <source>There is no room to download the image: %1.</source>
        <translation>Zum Herunterladen des Images fehlt der Platz: %1.</translation>
    </message>
    <message>
        <source>Uploading the image&apos;s contents.</source>
        <translation>Der Inhalt des Images wird hochgeladen.</translation>
    </message>
    <message>
        <source>The %1 is still attached.</source>
        <translation>Die Ressource %1 ist noch angehängt.</translation>
    </message>
    <message>
        <source>The server has no IPv4 address %1 for a floating IP to lead to.</source>
        <translation>Der Server hat keine IPv4-Adresse %1, auf die eine Floating-IP zeigen könnte.</translation>
    </message>
    <message>
        <source>The input floating_ip names no address.</source>
        <translation>Die Eingabe floating_ip nennt keine Adresse.</translation>
    </message>
    <message>
        <source>%1 vCPU, %2 MB, %3 GB</source>
        <translation>%1 vCPU, %2 MB, %3 GB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>external</source>
        <translation>extern</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The login of %1 needs %2 %3, which is known only when deploying. Use a secret or a default, or choose a cloud from clouds.yaml.</source>
        <translation>Die Anmeldung von %1 braucht %2 %3, was erst beim Bereitstellen bekannt ist. Verwenden Sie ein Secret oder einen Standardwert oder wählen Sie eine Cloud aus clouds.yaml.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Using the existing %1.</source>
        <translation>Die vorhandene Ressource %1 wird verwendet.</translation>
    </message>
    <message>
        <source>Created the %1.</source>
        <translation>Die Ressource %1 wurde erstellt.</translation>
    </message>
    <message>
        <source>Deleted the %1.</source>
        <translation>Die Ressource %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Left the external %1 in place.</source>
        <translation>Die externe Ressource %1 bleibt bestehen.</translation>
    </message>
    <message>
        <source>use_external_resource needs the id or name of a %1 in resource_config.</source>
        <translation>use_external_resource braucht in resource_config die ID oder den Namen einer Ressource vom Typ %1.</translation>
    </message>
    <message>
        <source>The %1 of %2 has not been created.</source>
        <translation>Die Ressource %1 von %2 wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>%1 and %2 are both external, so they should be connected already, but they are not.</source>
        <translation>%1 und %2 sind beide extern und sollten daher schon verbunden sein, sind es aber nicht.</translation>
    </message>
    <message>
        <source>%1 has both the property &apos;%2&apos; and a relationship to %3. Keep one of them.</source>
        <translation>%1 hat sowohl die Eigenschaft „%2“ als auch eine Beziehung zu %3. Behalten Sie nur eine davon.</translation>
    </message>
    <message>
        <source>%1 is external, so it should be connected to %2 already, but it is not.</source>
        <translation>%1 ist extern und sollte daher schon mit %2 verbunden sein, ist es aber nicht.</translation>
    </message>
    <message>
        <source>No server is named for the port to be attached to.</source>
        <translation>Es ist kein Server angegeben, an den der Port angehängt werden soll.</translation>
    </message>
    <message>
        <source>OpenStack&apos;s quotas could not be checked.</source>
        <translation>Die OpenStack-Kontingente konnten nicht geprüft werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in %2 more than once.</source>
        <translation>„%1“ kommt in %2 mehrfach vor.</translation>
    </message>
    <message>
        <source>A quota is for nova, neutron or cinder, not &apos;%1&apos;.</source>
        <translation>Ein Kontingent gilt für nova, neutron oder cinder, nicht für „%1“.</translation>
    </message>
    <message>
        <source>The quota &apos;%1&apos; has no room for %2 more: %3 of %4 are in use.</source>
        <translation>Das Kontingent „%1“ reicht nicht für %2 mehr: %3 von %4 belegt.</translation>
    </message>
    <message>
        <source>A policy applies to one object, but %1 is applied to several.</source>
        <translation>Eine Richtlinie gilt für ein Objekt, doch %1 wird auf mehrere angewendet.</translation>
    </message>
    <message>
        <source>A policy needs an object_id and an object_type, or the relationship rbac_policy_applied_to.</source>
        <translation>Eine Richtlinie braucht object_id und object_type oder die Beziehung rbac_policy_applied_to.</translation>
    </message>
    <message>
        <source>No policy matches, so none was deleted.</source>
        <translation>Keine Richtlinie passt, daher wurde keine gelöscht.</translation>
    </message>
    <message>
        <source>More than one policy matches. Tell them apart by action and target_tenant: %1.</source>
        <translation>Mehrere Richtlinien passen. Unterscheiden Sie sie mit action und target_tenant: %1.</translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5</source>
        <translation>%1 antwortete auf %3 %4 mit %2: %5</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>Es wurde kein Grund genannt.</translation>
    </message>
    <message>
        <source>(request %1)</source>
        <translation>(Anfrage %1)</translation>
    </message>
    <message>
        <source>%1 is related to more than one external network.</source>
        <translation>%1 hat Beziehungen zu mehreren externen Netzwerken.</translation>
    </message>
    <message>
        <source>a relationship</source>
        <translation>eine Beziehung</translation>
    </message>
    <message>
        <source>%1 is given its external network more than once: by %2. Keep one of them.</source>
        <translation>Für %1 ist das externe Netzwerk mehrfach angegeben: durch %2. Behalten Sie nur eine Angabe.</translation>
    </message>
    <message>
        <source>Routes need a resource_id or a relationship that names their router.</source>
        <translation>Routen brauchen eine resource_id oder eine Beziehung, die ihren Router nennt.</translation>
    </message>
    <message>
        <source>The external port %1 cannot join a router, since Neutron deletes a port when it leaves one.</source>
        <translation>Der externe Port %1 kann keinem Router hinzugefügt werden, da Neutron einen Port löscht, wenn er vom Router getrennt wird.</translation>
    </message>
    <message>
        <source>The remote_group_node &apos;%1&apos; is not a related security group.</source>
        <translation>Der remote_group_node „%1“ ist keine Sicherheitsgruppe, zu der eine Beziehung besteht.</translation>
    </message>
    <message>
        <source>use_password needs a relationship to a key pair that this deployment generates, or that has a private_key.</source>
        <translation>use_password braucht eine Beziehung zu einem Schlüsselpaar, das dieses Deployment erzeugt oder das einen private_key hat.</translation>
    </message>
    <message>
        <source>The server has not yet posted its password.</source>
        <translation>Der Server hat sein Passwort noch nicht hinterlegt.</translation>
    </message>
    <message>
        <source>Nova has not finished with the volume %1.</source>
        <translation>Nova ist mit dem Volume %1 noch nicht fertig.</translation>
    </message>
    <message>
        <source>Nova could not attach the %1, which is %2.</source>
        <translation>Nova konnte die Ressource %1 nicht anhängen; ihr Status ist %2.</translation>
    </message>
    <message>
        <source>The reboot_type &apos;%1&apos; is neither soft nor hard.</source>
        <translation>Der reboot_type „%1“ ist weder soft noch hard.</translation>
    </message>
    <message>
        <source>A server needs an image, an image_id or a volume to boot from.</source>
        <translation>Ein Server braucht image, image_id oder ein Volume, von dem er booten kann.</translation>
    </message>
    <message>
        <source>user_data must be text.</source>
        <translation>user_data muss Text sein.</translation>
    </message>
    <message>
        <source>encode_user_data is false, but user_data is not base64.</source>
        <translation>encode_user_data ist false, aber user_data ist kein base64.</translation>
    </message>
    <message>
        <source>The user data comes to %1 bytes in base64, and Nova takes %2.</source>
        <translation>Die User-Data umfassen in base64 %1 Bytes, Nova nimmt aber nur %2 an.</translation>
    </message>
    <message>
        <source>A server needs a flavor or a flavor_id.</source>
        <translation>Ein Server braucht flavor oder flavor_id.</translation>
    </message>
    <message>
        <source>The answer of %1 is not JSON: %2</source>
        <translation>Die Antwort von %1 ist kein JSON: %2</translation>
    </message>
    <message>
        <source>Logging in with the settings of %1.</source>
        <translation>Anmeldung mit den Einstellungen aus %1.</translation>
    </message>
    <message>
        <source>The credentials in %1 were refused. </source>
        <translation>Die Zugangsdaten in %1 wurden abgelehnt. </translation>
    </message>
    <message>
        <source>%1 gave no token. Is it Keystone&apos;s address?</source>
        <translation>%1 hat kein Token geliefert. Ist das die Adresse von Keystone?</translation>
    </message>
    <message>
        <source>The login is for no project. Give it a project_name.</source>
        <translation>Die Anmeldung gilt für kein Projekt. Geben Sie einen project_name an.</translation>
    </message>
    <message>
        <source>This cloud has no %1.</source>
        <translation>Diese Cloud hat keinen Dienst %1.</translation>
    </message>
    <message>
        <source>%1 has no %2 address in the region &apos;%3&apos;. It has: %4.</source>
        <translation>%1 hat in der Region „%3“ keine Adresse vom Typ %2. Vorhanden: %4.</translation>
    </message>
    <message>
        <source>Manila could not give %1 access to the share.</source>
        <translation>Manila konnte %1 keinen Zugriff auf die Freigabe gewähren.</translation>
    </message>
    <message>
        <source>%1 has no access yet.</source>
        <translation>%1 hat noch keinen Zugriff.</translation>
    </message>
    <message>
        <source>Manila could not take access to the share from %1.</source>
        <translation>Manila konnte %1 den Zugriff auf die Freigabe nicht entziehen.</translation>
    </message>
    <message>
        <source>%1 still has access.</source>
        <translation>%1 hat noch Zugriff.</translation>
    </message>
    <message>
        <source>The input snapshot_name is missing.</source>
        <translation>Die Eingabe snapshot_name fehlt.</translation>
    </message>
    <message>
        <source>The %1 exists already.</source>
        <translation>Die Ressource %1 existiert bereits.</translation>
    </message>
    <message>
        <source>The %1 is still attached to %2.</source>
        <translation>Die Ressource %1 ist noch an %2 angehängt.</translation>
    </message>
    <message>
        <source>%1 cannot be run.</source>
        <translation>%1 kann nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>%1 needs %2, which this machine does not have.</source>
        <translation>%1 braucht %2, was auf diesem Rechner fehlt.</translation>
    </message>
    <message>
        <source>It will fail, unless an earlier operation installs that.</source>
        <translation>Das wird fehlschlagen, sofern keine frühere Operation es installiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a terraform_address, but no relationship to the Terraform module that makes that machine.</source>
        <translation>„%1“ hat eine terraform_address, aber keine Beziehung zu dem Terraform-Modul, das diese Maschine erstellt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no free machine %2 with an agent that is known to be its own.</source>
        <translation>„%1“ hat keine freie Maschine %2 mit einem Agenten, der ihr eindeutig zugeordnet ist.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>The agent of %1 has been removed.</source>
        <translation>Der Agent von %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>This host is the machine %1.</source>
        <translation>Dieser Host ist die Maschine %1.</translation>
    </message>
    <message>
        <source>The plugins of &apos;%1&apos; are not downloaded.</source>
        <translation>Die Plugins von „%1“ werden nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>Terraform gets each provider from its registry or mirror, or from plugins_dir.</source>
        <translation>Terraform bezieht jeden Provider aus seiner Registry, von einem Mirror oder aus plugins_dir.</translation>
    </message>
    <message>
        <source>These flags of &apos;%1&apos; are given to no command: %2.</source>
        <translation>Diese Flags von „%1“ werden keinem Befehl übergeben: %2.</translation>
    </message>
    <message>
        <source>The module&apos;s source %1 cannot be used.</source>
        <translation>Die Quelle %1 des Moduls kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Set CYANO_AGENT_ADDRESS, or run &apos;cyano agents address&apos;, with a HOST:PORT at which they reach this machine.</source>
        <translation>Geben Sie mit CYANO_AGENT_ADDRESS oder „cyano agents address“ an, unter welchem HOST:PORT sie diesen Rechner erreichen.</translation>
    </message>
    <message>
        <source>The machines of &apos;%1&apos; are to dial back to loopback, which no other machine can reach.</source>
        <translation>Die Maschinen von „%1“ sollen sich bei der Loopback-Adresse zurückmelden, die keine andere Maschine erreichen kann.</translation>
    </message>
    <message>
        <source>This is not the plan that terraform_plan showed, so nothing was applied. Run terraform_plan again, or set force to true.</source>
        <translation>Dies ist nicht der Plan, den terraform_plan gezeigt hat, daher wurde nichts angewendet. Führen Sie terraform_plan erneut aus oder setzen Sie force auf true.</translation>
    </message>
    <message>
        <source>Terraform&apos;s state still lists %1.</source>
        <translation>Der Terraform-State enthält noch %1.</translation>
    </message>
    <message>
        <source>These resources are missing or must be replaced: %1.</source>
        <translation>Diese Ressourcen fehlen oder müssen ersetzt werden: %1.</translation>
    </message>
    <message>
        <source>An import needs a resource_address and a resource_id.</source>
        <translation>Ein Import braucht eine resource_address und eine resource_id.</translation>
    </message>
    <message>
        <source>To move the state, give a backend with a name.</source>
        <translation>Um den State zu verschieben, geben Sie ein backend mit name an.</translation>
    </message>
    <message>
        <source>The module has not been applied yet.</source>
        <translation>Das Modul wurde noch nicht angewendet.</translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation>%1 wird verwendet.</translation>
    </message>
    <message>
        <source>This machine does not run %1. Run that tool yourself, or deploy through a Cloudify Manager.</source>
        <translation>Dieser Rechner führt %1 nicht aus. Führen Sie das Werkzeug selbst aus oder stellen Sie über einen Cloudify Manager bereit.</translation>
    </message>
    <message>
        <source>Terraform was interrupted. What it had done is in its state.</source>
        <translation>Terraform wurde unterbrochen. Was bereits erledigt war, steht in seinem State.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Neither tofu nor terraform is on the PATH.</source>
        <translation>Weder tofu noch terraform liegt im PATH.</translation>
    </message>
    <message>
        <source>The executable_path %1 is not a program.</source>
        <translation>Der executable_path %1 ist kein Programm.</translation>
    </message>
    <message>
        <source>Get OpenTofu from https://opentofu.org/docs/intro/install/ or as conda-forge&apos;s package opentofu, and put it on the PATH or name it in terraform_config.executable_path.</source>
        <translation>Beziehen Sie OpenTofu von https://opentofu.org/docs/intro/install/ oder als Paket opentofu von conda-forge, und legen Sie es in den PATH oder geben Sie es in terraform_config.executable_path an.</translation>
    </message>
    <message>
        <source>Terraform failed. %1</source>
        <translation>Terraform ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Existiert nicht.</translation>
    </message>
    <message>
        <source>It was not finished, and will be replaced.</source>
        <translation>Die Ressource wurde nicht fertiggestellt und wird ersetzt.</translation>
    </message>
    <message>
        <source>Its agent was installed, but is not connected. See the log in the agent&apos;s folder there.</source>
        <translation>Ihr Agent wurde installiert, ist aber nicht verbunden. Siehe dort das Protokoll im Ordner des Agenten.</translation>
    </message>
    <message>
        <source>Its agent is connected, but its boot has not reached finalizeServer. A command before that has failed or hangs; see its boot log.</source>
        <translation>Ihr Agent ist verbunden, aber der Bootvorgang hat finalizeServer nicht erreicht. Ein Befehl davor ist fehlgeschlagen oder hängt; siehe das Bootprotokoll.</translation>
    </message>
    <message>
        <source>%1 is a new machine. Heal &apos;%2&apos; to install its software there.</source>
        <translation>%1 ist eine neue Maschine. Reparieren Sie „%2“ (heal), um die Software dort zu installieren.</translation>
    </message>
    <message>
        <source>The agent of %1 is connected.</source>
        <translation>Der Agent von %1 ist verbunden.</translation>
    </message>
    <message>
        <source>The wait for the agents of %1 was interrupted.</source>
        <translation>Das Warten auf die Agenten von %1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>After %1 s, these machines have not reported: %2.</source>
        <translation>Nach %1 s haben sich diese Maschinen nicht gemeldet: %2.</translation>
    </message>
    <message>
        <source>Waiting for the agents of %1.</source>
        <translation>Warten auf die Agenten von %1.</translation>
    </message>
    <message>
        <source>It never dialled back to %1. Most likely it has no route there, a firewall is in the way, or its image did not run the script, which happens only at its first boot; see its boot log.</source>
        <translation>Die Maschine hat sich nie bei %1 zurückgemeldet. Wahrscheinlich hat sie keine Route dorthin, eine Firewall ist im Weg oder ihr Image hat das Skript nicht ausgeführt, was nur beim ersten Start geschieht; siehe ihr Bootprotokoll.</translation>
    </message>
    <message>
        <source>The Terraform of an interrupted run is still at work. It is asked to save its state and end.</source>
        <translation>Das Terraform eines unterbrochenen Laufs arbeitet noch. Es wird aufgefordert, seinen State zu speichern und sich zu beenden.</translation>
    </message>
    <message>
        <source>The module has no source.</source>
        <translation>Das Modul hat keine Quelle.</translation>
    </message>
    <message>
        <source>%1 has a placeholder, but is not part of the source, and so is not copied.</source>
        <translation>%1 enthält einen Platzhalter, gehört aber nicht zur Quelle und wird daher nicht kopiert.</translation>
    </message>
    <message>
        <source>The source&apos;s own terraform.tfstate is not used: each deployment has its own state.</source>
        <translation>Die terraform.tfstate der Quelle wird nicht verwendet: Jedes Deployment hat seinen eigenen State.</translation>
    </message>
    <message>
        <source>The runtime property resources is left out, since it would be larger than max_runtime_property_size.</source>
        <translation>Die Laufzeiteigenschaft resources wird ausgelassen, da sie größer als max_runtime_property_size wäre.</translation>
    </message>
    <message>
        <source>store_output_secrets names &apos;%1&apos;, which is not an output.</source>
        <translation>store_output_secrets nennt „%1“, doch das ist keine Ausgabe.</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; cannot be kept as the secret &apos;%2&apos;. %3</source>
        <translation>Die Ausgabe „%1“ kann nicht als Secret „%2“ gespeichert werden. %3</translation>
    </message>
    <message>
        <source>The %1 of &apos;%2&apos; must be a mapping.</source>
        <translation>%1 von „%2“ muss ein Mapping sein.</translation>
    </message>
    <message>
        <source>The server answered with the status %1.</source>
        <translation>Der Server antwortete mit dem Status %1.</translation>
    </message>
    <message>
        <source>It has more than %1 files or %2 MB.</source>
        <translation>Sie umfasst mehr als %1 Dateien oder %2 MB.</translation>
    </message>
    <message>
        <source>The module&apos;s source %1 cannot be used. %2</source>
        <translation>Die Quelle %1 des Moduls kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer Cyanotype, and was left as it is.</source>
        <translation>%1 stammt von einem neueren Cyanotype und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Terraform is still at work on &apos;%1&apos;.</source>
        <translation>Terraform arbeitet noch an „%1“.</translation>
    </message>
    <message>
        <source>The Terraform state %1 cannot be read, and may list resources. Move it away first.</source>
        <translation>Der Terraform-State %1 kann nicht gelesen werden und enthält möglicherweise Ressourcen. Verschieben Sie ihn zuerst an einen anderen Ort.</translation>
    </message>
    <message>
        <source>The Terraform state of &apos;%1&apos; still lists %2. Destroy them with its operation cloudify.interfaces.lifecycle.delete, or take %3 away to look after them yourself.</source>
        <translation>Der Terraform-State von „%1“ enthält noch %2. Zerstören Sie diese Ressourcen mit der Operation cloudify.interfaces.lifecycle.delete oder verschieben Sie %3, um sie selbst zu verwalten.</translation>
    </message>
    <message>
        <source>The source_path &apos;%1&apos; leads out of the source.</source>
        <translation>Der source_path „%1“ führt aus der Quelle hinaus.</translation>
    </message>
    <message>
        <source>The source has no .tf file in its folder &apos;%1&apos;. Check source_path.</source>
        <translation>Die Quelle hat in ihrem Ordner „%1“ keine .tf-Datei. Prüfen Sie source_path.</translation>
    </message>
    <message>
        <source>The tfvars file &apos;%1&apos; is not in the module&apos;s folder, or cannot be read.</source>
        <translation>Die tfvars-Datei „%1“ liegt nicht im Ordner des Moduls oder kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Rendering %1 needs Python 3, but python3 is not on the PATH.</source>
        <translation>Zum Rendern von %1 ist Python 3 nötig, aber python3 liegt nicht im PATH.</translation>
    </message>
    <message>
        <source>%1 cannot be rendered. %2</source>
        <translation>%1 kann nicht gerendert werden. %2</translation>
    </message>
    <message>
        <source>openssh_format cannot be false: public keys are made in no other format.</source>
        <translation>openssh_format darf nicht false sein: Öffentliche Schlüssel werden in keinem anderen Format erzeugt.</translation>
    </message>
    <message>
        <source>The algorithm must be RSA, or ED25519 with no passphrase, and not &apos;%1&apos;.</source>
        <translation>Der Algorithmus muss RSA oder ED25519 ohne Passphrase sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; exists already. Set use_secrets_if_exist, or choose another key_name.</source>
        <translation>Das Secret „%1“ existiert bereits. Setzen Sie use_secrets_if_exist oder wählen Sie einen anderen key_name.</translation>
    </message>
    <message>
        <source>Only one of the secrets &apos;%1_private&apos; and &apos;%1_public&apos; exists. Create the other, or delete it.</source>
        <translation>Von den Secrets „%1_private“ und „%1_public“ existiert nur eines. Erstellen Sie das andere oder löschen Sie das vorhandene.</translation>
    </message>
    <message>
        <source>%1 exists already, and is left as it is. Remove it, or choose another %2_key_path.</source>
        <translation>%1 existiert bereits und bleibt unverändert. Entfernen Sie die Datei oder wählen Sie einen anderen %2_key_path.</translation>
    </message>
    <message>
        <source>resource_config must be a mapping.</source>
        <translation>resource_config muss ein Mapping sein.</translation>
    </message>
    <message>
        <source>Expected &apos;node&apos; or &apos;instance&apos; here.</source>
        <translation>Hier wird „node“ oder „instance“ erwartet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no host that has an ip property or runtime property.</source>
        <translation>„%1“ liegt auf keinem Host mit einer Eigenschaft oder Laufzeiteigenschaft ip.</translation>
    </message>
    <message>
        <source>A runtime property takes one value. Put quotes around a value with spaces.</source>
        <translation>Eine Laufzeiteigenschaft nimmt genau einen Wert an. Setzen Sie einen Wert mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The operation that started this script is over.</source>
        <translation>Die Operation, die dieses Skript gestartet hat, ist beendet.</translation>
    </message>
    <message>
        <source>A request may hold at most 16 MB.</source>
        <translation>Eine Anfrage darf höchstens 16 MB groß sein.</translation>
    </message>
    <message>
        <source>The script asked to be run again.</source>
        <translation>Das Skript hat eine Wiederholung angefordert.</translation>
    </message>
    <message>
        <source>A relationship&apos;s operation has no &apos;%1&apos;. Use &apos;source %1&apos; or &apos;target %1&apos;.</source>
        <translation>In der Operation einer Beziehung gibt es „%1“ nicht. Verwenden Sie „source %1“ oder „target %1“.</translation>
    </message>
    <message>
        <source>Only a relationship&apos;s operation has a &apos;%1&apos;.</source>
        <translation>„%1“ gibt es nur in der Operation einer Beziehung.</translation>
    </message>
    <message>
        <source>Say what you want, as in &apos;ctx node properties port&apos; or &apos;ctx logger info Hello&apos;.</source>
        <translation>Geben Sie an, was Sie möchten, etwa „ctx node properties port“ oder „ctx logger info Hallo“.</translation>
    </message>
    <message>
        <source>Write &apos;ctx logger LEVEL MESSAGE&apos;, where LEVEL is debug, info, warning or error.</source>
        <translation>Schreiben Sie „ctx logger STUFE MELDUNG“, wobei STUFE debug, info, warning oder error ist.</translation>
    </message>
    <message>
        <source>ctx may only abort or return once.</source>
        <translation>ctx darf nur einmal abbrechen oder einen Wert zurückgeben.</translation>
    </message>
    <message>
        <source>The deployment&apos;s copy of its blueprint has no resource &apos;%1&apos;.</source>
        <translation>Die Blueprint-Kopie des Deployments enthält keine Ressource „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means nothing here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>There is no property &apos;%1&apos;.</source>
        <translation>Es gibt keine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>This blueprint needs Python 3, but python3 is not on the PATH.</source>
        <translation>Dieser Blueprint braucht Python 3, aber python3 liegt nicht im PATH.</translation>
    </message>
    <message>
        <source>Install it, or set CYANO_PYTHON to its path.</source>
        <translation>Installieren Sie es oder setzen Sie CYANO_PYTHON auf seinen Pfad.</translation>
    </message>
    <message>
        <source>A script renders a template, but %1 has no Jinja2.</source>
        <translation>Ein Skript rendert eine Vorlage, aber %1 hat kein Jinja2.</translation>
    </message>
    <message>
        <source>Install it: &apos;apt install python3-jinja2&apos; or &apos;pip install jinja2&apos;.</source>
        <translation>Installieren Sie es: „apt install python3-jinja2“ oder „pip install jinja2“.</translation>
    </message>
    <message>
        <source>%1 does not work as Python 3.</source>
        <translation>%1 funktioniert nicht als Python 3.</translation>
    </message>
    <message>
        <source>%1 is not valid Python 3 (%2).</source>
        <translation>%1 ist kein gültiges Python 3 (%2).</translation>
    </message>
    <message>
        <source>%1 imports %2, which this machine does not have.</source>
        <translation>%1 importiert %2, was auf diesem Rechner fehlt.</translation>
    </message>
    <message>
        <source>Install it for %1, unless an earlier operation does.</source>
        <translation>Installieren Sie es für %1, sofern das keine frühere Operation tut.</translation>
    </message>
    <message>
        <source>Its input &apos;%1&apos; is over 128 KB or holds a NUL, so it cannot be put in the environment. A Python script can take it.</source>
        <translation>Die Eingabe „%1“ ist größer als 128 KB oder enthält ein NUL-Zeichen und kann daher nicht in der Umgebung übergeben werden. Ein Python-Skript kann sie annehmen.</translation>
    </message>
    <message>
        <source>A secret in its process.args or command_prefix would show in the list of processes. Pass it as an input, which the script gets in its environment.</source>
        <translation>Ein Secret in process.args oder command_prefix wäre in der Prozessliste sichtbar. Übergeben Sie es als Eingabe; das Skript erhält es dann in seiner Umgebung.</translation>
    </message>
    <message>
        <source>Exactly one of the inputs script_path and script_source must be given.</source>
        <translation>Genau eine der Eingaben script_path und script_source muss angegeben sein.</translation>
    </message>
    <message>
        <source>%1 cannot be fetched: %2</source>
        <translation>%1 kann nicht abgerufen werden: %2</translation>
    </message>
    <message>
        <source>Its working folder %1 does not exist.</source>
        <translation>Der Arbeitsordner %1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 (its interpreter is %2).</source>
        <translation>%1 (der Interpreter ist %2).</translation>
    </message>
    <message>
        <source>%1 was ended by signal %2.</source>
        <translation>%1 wurde durch Signal %2 beendet.</translation>
    </message>
    <message>
        <source>[%1 more bytes of this line were cut]</source>
        <translation>[weitere Bytes dieser Zeile abgeschnitten: %1]</translation>
    </message>
    <message>
        <source>This script&apos;s log is full, so all but its last lines will be cut.</source>
        <translation>Das Protokoll dieses Skripts ist voll, daher wird alles Weitere bis auf die letzten Zeilen ausgelassen.</translation>
    </message>
    <message>
        <source>[%1 lines of output were cut here]</source>
        <translation>[hier ausgelassene Ausgabezeilen: %1]</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created, or belongs to someone else.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden oder gehört jemand anderem.</translation>
    </message>
    <message>
        <source>No folder can be made in %1: %2.</source>
        <translation>In %1 kann kein Ordner erstellt werden: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it from a backup.</source>
        <translation>%1 ist beschädigt. Stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The keyring is missing or locked (%1). Start and unlock one, such as gnome-keyring or KWallet, or supply the secret in the environment variable %2.</source>
        <translation>Der Schlüsselbund fehlt oder ist gesperrt (%1). Starten und entsperren Sie einen, etwa gnome-keyring oder KWallet, oder übergeben Sie das Secret in der Umgebungsvariablen %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore it, or remove it and create the secrets again.</source>
        <translation>%1 ist beschädigt. Stellen Sie die Datei wieder her, oder entfernen Sie sie und erstellen Sie die Secrets neu.</translation>
    </message>
    <message>
        <source>A secret&apos;s name may hold only letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation>Der Name eines Secrets darf nur Buchstaben, Ziffern, „.“, „-“ und „_“ enthalten.</translation>
    </message>
    <message>
        <source>A secret&apos;s value must be text, of at least one character and at most 1 MB.</source>
        <translation>Der Wert eines Secrets muss Text mit mindestens einem Zeichen und höchstens 1 MB sein.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be read. %2</source>
        <translation>Das Secret „%1“ kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>The deployment that made it is gone.</source>
        <translation>Das Deployment, das es erstellt hat, existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; does not exist. Create it with &apos;cyano secrets create %1&apos;, or set the environment variable %2.</source>
        <translation>Das Secret „%1“ existiert nicht. Erstellen Sie es mit „cyano secrets create %1“ oder setzen Sie die Umgebungsvariable %2.</translation>
    </message>
    <message>
        <source>The store %1 cannot be written (%2). The disk is probably full: make room, and try again. What was already stored is safe.</source>
        <translation>In den Datenspeicher %1 kann nicht geschrieben werden (%2). Wahrscheinlich ist der Datenträger voll: Schaffen Sie Platz und versuchen Sie es erneut. Bereits Gespeichertes ist sicher.</translation>
    </message>
    <message>
        <source>The store %1 is damaged (%2), and was left as it is. Restore it from a backup, or set CYANO_HOME to another folder.</source>
        <translation>Der Datenspeicher %1 ist beschädigt (%2) und wurde nicht verändert. Stellen Sie ihn aus einer Sicherung wieder her oder setzen Sie CYANO_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The store %1 cannot be used: %2.</source>
        <translation>Der Datenspeicher %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The deployment&apos;s folder %1 cannot be locked: %2.</source>
        <translation>Der Ordner %1 des Deployments kann nicht gesperrt werden: %2.</translation>
    </message>
    <message>
        <source>The store %1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set CYANO_HOME to another folder.</source>
        <translation>Der Datenspeicher %1 stammt von einem neueren Cyanotype und wurde nicht verändert. Aktualisieren Sie Cyanotype oder setzen Sie CYANO_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The store %1 is damaged: its records of the deployments are gone. Restore it from a backup, or set CYANO_HOME to another folder.</source>
        <translation>Der Datenspeicher %1 ist beschädigt: Seine Einträge zu den Deployments fehlen. Stellen Sie ihn aus einer Sicherung wieder her oder setzen Sie CYANO_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is busy with the %2 workflow. Wait for it, or stop it with &apos;cyano executions cancel %3&apos;.</source>
        <translation>Das Deployment „%1“ ist mit dem Workflow %2 beschäftigt. Warten Sie ab oder brechen Sie ihn mit „cyano executions cancel %3“ ab.</translation>
    </message>
    <message>
        <source>The runner&apos;s socket cannot be opened: %1.</source>
        <translation>Der Socket des Runners kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>The execution %1 has already succeeded.</source>
        <translation>Die Ausführung %1 ist bereits erfolgreich abgeschlossen.</translation>
    </message>
    <message>
        <source>A later execution has changed the deployment, so this one cannot be resumed. Start the %1 workflow again; it goes on from the present states.</source>
        <translation>Eine spätere Ausführung hat das Deployment verändert, daher kann diese nicht wiederaufgenommen werden. Starten Sie den Workflow %1 erneut; er setzt bei den aktuellen Zuständen an.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; still has live instances. Uninstall it first, or delete it by force and leave behind whatever they hold.</source>
        <translation>Das Deployment „%1“ hat noch aktive Instanzen. Deinstallieren Sie es zuerst oder erzwingen Sie das Löschen; deren Ressourcen bleiben dann zurück.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files or %3 MB, so the deployment keeps only the files that the blueprint and its scripts name.</source>
        <translation>%1 enthält mehr als %2 Dateien oder %3 MB, daher speichert das Deployment nur die Dateien, die der Blueprint und seine Skripte nennen.</translation>
    </message>
    <message>
        <source>Give the blueprint a folder of its own to have all of it kept.</source>
        <translation>Geben Sie dem Blueprint einen eigenen Ordner, damit alles gespeichert wird.</translation>
    </message>
    <message>
        <source>%1 holds a secret&apos;s value, so the deployment keeps no copy of it.</source>
        <translation>%1 enthält den Wert eines Secrets, daher speichert das Deployment keine Kopie davon.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a deployment&apos;s id. Use letters, digits, &apos;.&apos;, &apos;-&apos; and &apos;_&apos;.</source>
        <translation>„%1“ ist als ID eines Deployments nicht möglich. Verwenden Sie Buchstaben, Ziffern, „.“, „-“ und „_“.</translation>
    </message>
    <message>
        <source>The execution %1 is not paused.</source>
        <translation>Die Ausführung %1 ist nicht angehalten.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>A rehearsal uses no secrets.</source>
        <translation>Ein Probelauf verwendet keine Secrets.</translation>
    </message>
    <message>
        <source>A rehearsal needs a temporary folder: %1.</source>
        <translation>Ein Probelauf braucht einen temporären Ordner: %1.</translation>
    </message>
    <message>
        <source>The runner %1 cannot be started: %2.</source>
        <translation>Der Runner %1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value. %2</source>
        <translation>„%1“ hat keinen Wert. %2</translation>
    </message>
    <message>
        <source>Its %1 is not a heredoc with a script or a cloud-config that can be added to. Put %2 and then %3 where its commands are.</source>
        <translation>%1 ist kein Heredoc mit einem Skript oder einer cloud-config, das sich ergänzen ließe. Fügen Sie bei den Befehlen %2 und danach %3 ein.</translation>
    </message>
    <message>
        <source>Its closing brace must first be put on a line of its own.</source>
        <translation>Die schließende geschweifte Klammer muss zuerst in eine eigene Zeile gesetzt werden.</translation>
    </message>
    <message>
        <source>No agent</source>
        <translation>Kein Agent</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>Abgewichen</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Waits for its agent</source>
        <translation>Wartet auf Agenten</translation>
    </message>
    <message>
        <source>To create</source>
        <translation>Zu erstellen</translation>
    </message>
    <message>
        <source>Creating</source>
        <translation>Wird erstellt</translation>
    </message>
    <message>
        <source>To destroy</source>
        <translation>Zu zerstören</translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation>Wird zerstört</translation>
    </message>
    <message>
        <source>To replace</source>
        <translation>Zu ersetzen</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Wird ersetzt</translation>
    </message>
    <message>
        <source>To change</source>
        <translation>Zu ändern</translation>
    </message>
    <message>
        <source>Changing</source>
        <translation>Wird geändert</translation>
    </message>
    <message>
        <source>forces replacement</source>
        <translation>erzwingt Ersetzung</translation>
    </message>
    <message>
        <source>%1 will be created</source>
        <translation>%1 wird erstellt</translation>
    </message>
    <message>
        <source>%1 will be replaced</source>
        <translation>%1 wird ersetzt</translation>
    </message>
    <message>
        <source>%1 will be destroyed</source>
        <translation>%1 wird zerstört</translation>
    </message>
    <message>
        <source>%1 will be forgotten, but not destroyed</source>
        <translation>%1 wird aus dem State entfernt, aber nicht zerstört</translation>
    </message>
    <message>
        <source>%1 will be imported</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>%1 is the new address of a resource</source>
        <translation>%1 ist die neue Adresse einer Ressource</translation>
    </message>
    <message>
        <source>%1 will be changed in place</source>
        <translation>%1 wird direkt geändert</translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation>Keine Änderungen.</translation>
    </message>
    <message>
        <source>Plan: %1 to create, %2 to change, %3 to replace, %4 to destroy.</source>
        <translation>Plan: %1 zu erstellen, %2 zu ändern, %3 zu ersetzen, %4 zu zerstören.</translation>
    </message>
    <message>
        <source>Outputs:</source>
        <translation>Ausgaben:</translation>
    </message>
    <message>
        <source>The placeholder %1 is not known.</source>
        <translation>Der Platzhalter %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Only %1 and %2 are replaced. Give other values as Terraform variables.</source>
        <translation>Nur %1 und %2 werden ersetzt. Übergeben Sie andere Werte als Terraform-Variablen.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Es ist beschädigt.</translation>
    </message>
    <message>
        <source>Its entry &apos;%1&apos; leads outside the archive.</source>
        <translation>Der Eintrag „%1“ führt aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>Its entry &apos;%1&apos; cannot be written.</source>
        <translation>Der Eintrag „%1“ kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 entries.</source>
        <translation>Es hat mehr als die zulässigen %1 Einträge.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1 MB.</source>
        <translation>Entpackt überschreitet es die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The folder %1 is not empty.</source>
        <translation>Der Ordner %1 ist nicht leer.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>The archive %1 cannot be unpacked. %2</source>
        <translation>Das Archiv %1 kann nicht entpackt werden. %2</translation>
    </message>
    <message>
        <source>Its name must end in .zip, .tar.gz or .tgz.</source>
        <translation>Sein Name muss auf .zip, .tar.gz oder .tgz enden.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads outside %2.</source>
        <translation>Der Link „%1“ führt aus %2 hinaus.</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads to a folder that holds it.</source>
        <translation>Der Link „%1“ führt zu einem Ordner, der ihn selbst enthält.</translation>
    </message>
    <message>
        <source>The folder %1 holds more than the limit of %2 files or %3 MB.</source>
        <translation>Der Ordner %1 überschreitet die Grenze von %2 Dateien oder %3 MB.</translation>
    </message>
    <message>
        <source>The archive %1 cannot be written. %2</source>
        <translation>Das Archiv %1 kann nicht geschrieben werden. %2</translation>
    </message>
    <message>
        <source>OpenSSL could not make a key.</source>
        <translation>OpenSSL konnte keinen Schlüssel erzeugen.</translation>
    </message>
    <message>
        <source>An RSA key has from 1024 to 16384 bits, not %1.</source>
        <translation>Ein RSA-Schlüssel hat 1024 bis 16384 Bit, nicht %1.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Der Schlüssel</translation>
    </message>
    <message>
        <source>The key file %1 cannot be read: %2.</source>
        <translation>Die Schlüsseldatei %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Die Datei %1</translation>
    </message>
    <message>
        <source>%1 is a public key, but the private one is needed.</source>
        <translation>%1 ist ein öffentlicher Schlüssel, benötigt wird aber der private.</translation>
    </message>
    <message>
        <source>%1 is not a private key in OpenSSH&apos;s or the PEM format.</source>
        <translation>%1 ist kein privater Schlüssel im OpenSSH- oder PEM-Format.</translation>
    </message>
    <message>
        <source>%1 has lost its line breaks. In YAML, write it after `|`.</source>
        <translation>%1 hat die Zeilenumbrüche verloren. Schreiben Sie den Schlüssel in YAML nach `|`.</translation>
    </message>
    <message>
        <source>Only an RSA key with no passphrase can decrypt a server&apos;s password.</source>
        <translation>Nur ein RSA-Schlüssel ohne Passphrase kann das Passwort eines Servers entschlüsseln.</translation>
    </message>
    <message>
        <source>The server&apos;s password was not encrypted for this key.</source>
        <translation>Das Passwort des Servers wurde nicht für diesen Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>No certificate can be made for &apos;%1&apos;.</source>
        <translation>Für „%1“ kann kein Zertifikat erstellt werden.</translation>
    </message>
    <message>
        <source>The host %1 is unknown.</source>
        <translation>Der Host %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>No secure connection to %1 was made: %2.</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande: %2.</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s.</source>
        <translation>%1 hat nicht innerhalb von %2 s geantwortet.</translation>
    </message>
    <message>
        <source>%1 closed the connection before it had answered.</source>
        <translation>%1 hat die Verbindung vor der Antwort geschlossen.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>%1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>It is not an http or https address.</source>
        <translation>Das ist keine http- oder https-Adresse.</translation>
    </message>
    <message>
        <source>The reply of %1 is too large.</source>
        <translation>Die Antwort von %1 ist zu groß.</translation>
    </message>
    <message>
        <source>Scripts of an interrupted run are still running, and cannot be ended. They have %1 in their environment.</source>
        <translation>Skripte eines unterbrochenen Laufs laufen noch und lassen sich nicht beenden. In ihrer Umgebung steht %1.</translation>
    </message>
    <message>
        <source>Cannot log in to &apos;%1&apos;. %2</source>
        <translation>Anmeldung bei „%1“ nicht möglich. %2</translation>
    </message>
    <message>
        <source>Both a host and a user are needed.</source>
        <translation>Host und Benutzer sind beide erforderlich.</translation>
    </message>
    <message>
        <source>%1 is not a port.</source>
        <translation>%1 ist kein Port.</translation>
    </message>
    <message>
        <source>no host has that name.</source>
        <translation>Es gibt keinen Host dieses Namens.</translation>
    </message>
    <message>
        <source>connection refused. Nothing listens on that port, or not yet.</source>
        <translation>Verbindung abgelehnt. Auf diesem Port lauscht nichts oder noch nichts.</translation>
    </message>
    <message>
        <source>timed out. Check the address, and that security groups and firewalls admit that port.</source>
        <translation>Zeitüberschreitung. Prüfen Sie die Adresse und ob Sicherheitsgruppen und Firewalls diesen Port zulassen.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation>Verbindung zu %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>Cannot start %1 with %2: %3</source>
        <translation>%1 mit %2 kann nicht gestartet werden: %3</translation>
    </message>
    <message>
        <source>Cannot log in to %1 as &apos;%2&apos;: %3</source>
        <translation>Anmeldung bei %1 als „%2“ nicht möglich: %3</translation>
    </message>
    <message>
        <source>%1 to %2 failed: %3</source>
        <translation>%1 zu %2 ist fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>The jump host for %1 failed. %2</source>
        <translation>Fehler beim Jump-Host für %1. %2</translation>
    </message>
    <message>
        <source>the jump host cannot reach it, or may not. %1</source>
        <translation>Der Jump-Host kann oder darf den Host nicht erreichen. %1</translation>
    </message>
    <message>
        <source>host key changed, from %1 to %2. Either the host was replaced, or another is posing as it.</source>
        <translation>Der Hostschlüssel hat sich von %1 zu %2 geändert. Entweder wurde der Host ersetzt, oder ein anderer gibt sich für ihn aus.</translation>
    </message>
    <message>
        <source>The host allows only these methods: %1.</source>
        <translation>Der Host erlaubt nur diese Methoden: %1.</translation>
    </message>
    <message>
        <source>Either it is not this user&apos;s, or this is the wrong user.</source>
        <translation>Entweder gehört es nicht zu diesem Benutzer, oder der Benutzer ist falsch.</translation>
    </message>
    <message>
        <source>password rejected. %1</source>
        <translation>Passwort abgelehnt. %1</translation>
    </message>
    <message>
        <source>key and password rejected. %1</source>
        <translation>Schlüssel und Passwort abgelehnt. %1</translation>
    </message>
    <message>
        <source>Either the host has not been given it, or this is the wrong user.</source>
        <translation>Entweder ist er auf dem Host nicht hinterlegt, oder der Benutzer ist falsch.</translation>
    </message>
    <message>
        <source>key rejected. %1</source>
        <translation>Schlüssel abgelehnt. %1</translation>
    </message>
    <message>
        <source>the password has expired.</source>
        <translation>Das Passwort ist abgelaufen.</translation>
    </message>
    <message>
        <source>the key needs a passphrase, or is damaged.</source>
        <translation>Der Schlüssel braucht eine Passphrase oder ist beschädigt.</translation>
    </message>
    <message>
        <source>the key&apos;s passphrase is wrong, or the key is damaged.</source>
        <translation>Die Passphrase ist falsch, oder der Schlüssel ist beschädigt.</translation>
    </message>
    <message>
        <source>The host closed it.</source>
        <translation>Der Host hat sie geschlossen.</translation>
    </message>
    <message>
        <source>timed out. The port is open, but no SSH server answers in time.</source>
        <translation>Zeitüberschreitung. Der Port ist offen, aber kein SSH-Server antwortet rechtzeitig.</translation>
    </message>
    <message>
        <source>wrong user. The host wants &apos;%1&apos;.</source>
        <translation>Falscher Benutzer. Der Host verlangt „%1“.</translation>
    </message>
    <message>
        <source>The host has stopped answering.</source>
        <translation>Der Host antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>connection lost. %1</source>
        <translation>Verbindung verloren. %1</translation>
    </message>
    <message>
        <source>its answer is not WinRM&apos;s.</source>
        <translation>Die Antwort stammt nicht von WinRM.</translation>
    </message>
    <message>
        <source>connection lost. The host has closed the shell.</source>
        <translation>Verbindung verloren. Der Host hat die Shell geschlossen.</translation>
    </message>
    <message>
        <source>a command line may have at most %1 characters.</source>
        <translation>Eine Befehlszeile darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>WinRM needs a password.</source>
        <translation>WinRM braucht ein Passwort.</translation>
    </message>
    <message>
        <source>the host opened no shell.</source>
        <translation>Der Host hat keine Shell geöffnet.</translation>
    </message>
    <message>
        <source>host key changed: its certificate was %1 and is %2. Either the host was replaced, or another is posing as it.</source>
        <translation>Der Hostschlüssel hat sich geändert: Das Zertifikat war %1 und ist jetzt %2. Entweder wurde der Host ersetzt, oder ein anderer gibt sich für ihn aus.</translation>
    </message>
    <message>
        <source>what answers there does not speak HTTP.</source>
        <translation>Die Gegenstelle spricht kein HTTP.</translation>
    </message>
    <message>
        <source>its answer is too large.</source>
        <translation>Die Antwort ist zu groß.</translation>
    </message>
    <message>
        <source>connection lost. %1.</source>
        <translation>Verbindung verloren. %1.</translation>
    </message>
    <message>
        <source>connection lost. The host has stopped answering.</source>
        <translation>Verbindung verloren. Der Host antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>timed out. The port is open, but WinRM does not answer in time.</source>
        <translation>Zeitüberschreitung. Der Port ist offen, aber WinRM antwortet nicht rechtzeitig.</translation>
    </message>
    <message>
        <source>there is no WinRM at %1.</source>
        <translation>Unter %1 gibt es kein WinRM.</translation>
    </message>
    <message>
        <source>it answers with HTTP status %1.</source>
        <translation>Der Host antwortet mit dem HTTP-Status %1.</translation>
    </message>
    <message>
        <source>the host allows only these methods: %1.</source>
        <translation>Der Host erlaubt nur diese Methoden: %1.</translation>
    </message>
    <message>
        <source>password rejected. Either it is not this user&apos;s, or this is the wrong user.</source>
        <translation>Passwort abgelehnt. Entweder gehört es nicht zu diesem Benutzer, oder der Benutzer ist falsch.</translation>
    </message>
    <message>
        <source>Over HTTP, Windows also refuses Basic unless AllowUnencrypted is set.</source>
        <translation>Über HTTP lehnt Windows außerdem Basic ab, sofern AllowUnencrypted nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>NTLM needs the package gss-ntlmssp on this machine.</source>
        <translation>NTLM braucht auf diesem Rechner das Paket gss-ntlmssp.</translation>
    </message>
    <message>
        <source>NTLM failed: %1.</source>
        <translation>NTLM ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Its answer is not encrypted as it should be.</source>
        <translation>Die Antwort ist nicht wie vorgesehen verschlüsselt.</translation>
    </message>
    <message>
        <source>This deployment has no node instance &apos;%1&apos;.</source>
        <translation>Dieses Deployment hat keine Knoteninstanz „%1“.</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be a mapping, such as {key: value}.</source>
        <translation>Der Parameter „%1“ muss ein Mapping sein, etwa {key: value}.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in %2 matches nothing in this deployment.</source>
        <translation>„%1“ in %2 passt zu nichts in diesem Deployment.</translation>
    </message>
    <message>
        <source>Instances can be included or excluded only when scaling in.</source>
        <translation>Instanzen lassen sich nur beim Herunterskalieren ein- oder ausschließen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an instance of &apos;%2&apos;.</source>
        <translation>„%1“ ist keine Instanz von „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both included and excluded.</source>
        <translation>„%1“ ist zugleich ein- und ausgeschlossen.</translation>
    </message>
    <message>
        <source>Too many instances are excluded: &apos;%1&apos; would have to go as well.</source>
        <translation>Zu viele Instanzen sind ausgeschlossen: Auch „%1“ müsste entfernt werden.</translation>
    </message>
    <message>
        <source>This deployment has no node or scaling group &apos;%1&apos;.</source>
        <translation>Dieses Deployment hat weder einen Knoten noch eine Skalierungsgruppe „%1“.</translation>
    </message>
    <message>
        <source>The parameter &apos;delta&apos; must be a whole number.</source>
        <translation>Der Parameter „delta“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be scaled by %2, because its count is %3.</source>
        <translation>„%1“ kann nicht um %2 skaliert werden, da die Anzahl %3 beträgt.</translation>
    </message>
    <message>
        <source>An earlier scale-out of &apos;%1&apos; did not finish. Run the install workflow to finish it, or set abort_started to true to remove its instances first.</source>
        <translation>Ein früheres Hochskalieren von „%1“ wurde nicht abgeschlossen. Schließen Sie es mit dem Workflow install ab oder setzen Sie abort_started auf true, um seine Instanzen zuerst zu entfernen.</translation>
    </message>
    <message>
        <source>A count of %1 is outside the limits that &apos;%2&apos; declares.</source>
        <translation>Die Anzahl %1 liegt außerhalb der Grenzen, die „%2“ deklariert.</translation>
    </message>
    <message>
        <source>Scaling out failed, so the new instances are removed.</source>
        <translation>Das Hochskalieren ist fehlgeschlagen, daher werden die neuen Instanzen entfernt.</translation>
    </message>
    <message>
        <source>Scaling out failed, and was rolled back.</source>
        <translation>Das Hochskalieren ist fehlgeschlagen und wurde zurückgerollt.</translation>
    </message>
    <message>
        <source>The operation %1 of &apos;%2&apos; already has the input &apos;%3&apos;. To replace it, set allow_kwargs_override to true.</source>
        <translation>Die Operation %1 von „%2“ hat bereits die Eingabe „%3“. Setzen Sie allow_kwargs_override auf true, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>The file is not valid YAML. Correct that first.</source>
        <translation>Die Datei ist kein gültiges YAML. Korrigieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>The change would break the YAML. %1</source>
        <translation>Die Änderung würde das YAML ungültig machen. %1</translation>
    </message>
    <message>
        <source>There is nothing at &apos;%1&apos;.</source>
        <translation>Unter „%1“ gibt es nichts.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a mapping nor a list.</source>
        <translation>„%1“ ist weder ein Mapping noch eine Liste.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mapping.</source>
        <translation>„%1“ ist kein Mapping.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a list.</source>
        <translation>„%1“ ist keine Liste.</translation>
    </message>
    <message>
        <source>The whole document cannot be removed.</source>
        <translation>Das ganze Dokument kann nicht entfernt werden.</translation>
    </message>
    <message>
        <source>Moving it would change a text of several lines. Move it in the source instead.</source>
        <translation>Das Verschieben würde einen mehrzeiligen Text verändern. Verschieben Sie den Eintrag stattdessen im Quelltext.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already there.</source>
        <translation>„%1“ ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>A second YAML document starts here.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument.</translation>
    </message>
    <message>
        <source>No anchor &amp;%1 is defined above this line.</source>
        <translation>Oberhalb dieser Zeile ist kein Anker &amp;%1 definiert.</translation>
    </message>
    <message>
        <source>An anchor must come before its aliases, in the same file.</source>
        <translation>Ein Anker muss in derselben Datei vor seinen Aliassen stehen.</translation>
    </message>
    <message>
        <source>The alias *%1 is inside the value that it stands for.</source>
        <translation>Der Alias *%1 steht innerhalb des Werts, auf den er verweist.</translation>
    </message>
    <message>
        <source>The anchor &amp;%1 is already defined on line %2.</source>
        <translation>Der Anker &amp;%1 ist bereits in Zeile %2 definiert.</translation>
    </message>
    <message>
        <source>Give one of them another name.</source>
        <translation>Geben Sie einem der beiden einen anderen Namen.</translation>
    </message>
    <message>
        <source>Values are nested more deeply than the limit of %1.</source>
        <translation>Werte sind tiefer als die zulässigen %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>With its aliases expanded, the file is past the limit of %L1 values or %L2 characters.</source>
        <translation>Mit aufgelösten Aliassen überschreitet die Datei die Grenze von %L1 Werten oder %L2 Zeichen.</translation>
    </message>
    <message>
        <source>A tab is not allowed here.</source>
        <translation>Ein Tabulator ist hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>YAML indents and separates with spaces only.</source>
        <translation>YAML verwendet zum Einrücken und Trennen nur Leerzeichen.</translation>
    </message>
    <message>
        <source>Replace the tab with a space</source>
        <translation>Tabulator durch Leerzeichen ersetzen</translation>
    </message>
    <message>
        <source>Indent the file with spaces</source>
        <translation>Datei mit Leerzeichen einrücken</translation>
    </message>
    <message>
        <source>This line is a Markdown code fence, not YAML.</source>
        <translation>Diese Zeile begrenzt einen Markdown-Codeblock und ist kein YAML.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>This is a no-break space (U+00A0), which YAML does not take for a space.</source>
        <translation>Dies ist ein geschütztes Leerzeichen (U+00A0), das für YAML kein Leerzeichen ist.</translation>
    </message>
    <message>
        <source>Replace it with a space</source>
        <translation>Durch ein Leerzeichen ersetzen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a colon and a space after it.</source>
        <translation>Nach „%1“ müssen ein Doppelpunkt und ein Leerzeichen stehen.</translation>
    </message>
    <message>
        <source>The indentation of &apos;%1&apos; matches no level above it.</source>
        <translation>Die Einrückung von „%1“ passt zu keiner Ebene darüber.</translation>
    </message>
    <message>
        <source>Line it up with &apos;%1&apos; on line %2, or with what is under that.</source>
        <translation>Richten Sie die Zeile an „%1“ in Zeile %2 aus oder an dem, was darunter steht.</translation>
    </message>
    <message>
        <source>Align with &apos;%1&apos;</source>
        <translation>An „%1“ ausrichten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is indented under a line that already has a value.</source>
        <translation>„%1“ ist unter einer Zeile eingerückt, die bereits einen Wert hat.</translation>
    </message>
    <message>
        <source>Indent it less, or take the value off that line.</source>
        <translation>Rücken Sie weniger ein oder entfernen Sie den Wert aus jener Zeile.</translation>
    </message>
    <message>
        <source>A colon followed by a space starts a mapping, which cannot begin here.</source>
        <translation>Ein Doppelpunkt mit folgendem Leerzeichen leitet ein Mapping ein, das hier nicht beginnen kann.</translation>
    </message>
    <message>
        <source>If the colon is part of the text, put the whole value in quotes.</source>
        <translation>Wenn der Doppelpunkt zum Text gehört, setzen Sie den ganzen Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Quote the value</source>
        <translation>Wert in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>An invisible control character is not allowed here.</source>
        <translation>Ein unsichtbares Steuerzeichen ist hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>Delete it, or write it as an escape between double quotes.</source>
        <translation>Löschen Sie es oder schreiben Sie es als Escape-Sequenz in doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Double the backslash, or use single quotes.</source>
        <translation>Verdoppeln Sie den Backslash oder verwenden Sie einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>This bracket is not closed, or a comma is missing inside it.</source>
        <translation>Diese Klammer wird nicht geschlossen, oder darin fehlt ein Komma.</translation>
    </message>
    <message>
        <source>Reading stopped at line %1, column %2.</source>
        <translation>Das Lesen endete in Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>A value cannot start with &apos;%1&apos;.</source>
        <translation>Ein Wert darf nicht mit „%1“ beginnen.</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Dies ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>Inside brackets, text with a &apos;?&apos; must be in quotes.</source>
        <translation>Innerhalb von Klammern muss Text mit einem „?“ in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>A list or a mapping cannot be a key.</source>
        <translation>Eine Liste oder ein Mapping kann kein Schlüssel sein.</translation>
    </message>
    <message>
        <source>If this is text such as {{ name }}, put it in quotes.</source>
        <translation>Wenn dies Text wie {{ name }} ist, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; takes a mapping or a list of mappings.</source>
        <translation>„&lt;&lt;“ erwartet ein Mapping oder eine Liste von Mappings.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined twice.</source>
        <translation>„%1“ ist doppelt definiert.</translation>
    </message>
    <message>
        <source>The definition on line %1 is discarded.</source>
        <translation>Die Definition in Zeile %1 wird verworfen.</translation>
    </message>
    <message>
        <source>Rename this one to &apos;%1&apos;</source>
        <translation>Diese in „%1“ umbenennen</translation>
    </message>
    <message>
        <source>Remove the one on line %1</source>
        <translation>Die in Zeile %1 entfernen</translation>
    </message>
    <message>
        <source>This &apos;&lt;&lt;&apos; and an earlier one both give &apos;%1&apos;, and this one&apos;s value, from line %2, wins.</source>
        <translation>Dieses „&lt;&lt;“ und ein früheres liefern beide „%1“; es gilt der Wert von diesem, aus Zeile %2.</translation>
    </message>
    <message>
        <source>In a single &apos;&lt;&lt;&apos; with a list, the first wins instead.</source>
        <translation>Bei einem einzelnen „&lt;&lt;“ mit einer Liste gilt dagegen der erste.</translation>
    </message>
    <message>
        <source>Use one &apos;&lt;&lt;&apos; with a list, keeping the meaning</source>
        <translation>Ein „&lt;&lt;“ mit Liste verwenden, bei gleicher Bedeutung</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; means nothing in a blueprint.</source>
        <translation>Das Tag „%1“ hat in einem Blueprint keine Bedeutung.</translation>
    </message>
    <message>
        <source>If the &apos;!&apos; is part of the text, put the value in quotes.</source>
        <translation>Wenn das „!“ zum Text gehört, setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This value cannot be read as !!%1.</source>
        <translation>Dieser Wert kann nicht als !!%1 gelesen werden.</translation>
    </message>
    <message>
        <source>best fit</source>
        <translation>passt am besten</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>%1, not imported</source>
        <translation>%1, nicht importiert</translation>
    </message>
    <message>
        <source>reads %1 too early</source>
        <translation>liest %1 zu früh</translation>
    </message>
    <message>
        <source>A blueprint&apos;s topology, drawn by Cyanotype</source>
        <translation>Topologie eines Blueprints, gezeichnet von Cyanotype</translation>
    </message>
    <message>
        <source>Cannot export to %1: the name must end in .svg, .png or .pdf.</source>
        <translation>Export nach %1 nicht möglich: Der Name muss auf .svg, .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>Cannot export to %1: the picture is too large.</source>
        <translation>Export nach %1 nicht möglich: Das Bild ist zu groß.</translation>
    </message>
    <message>
        <source>Cannot export to %1: %2.</source>
        <translation>Export nach %1 nicht möglich: %2.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Scaling group %1</source>
        <translation>Skalierungsgruppe %1</translation>
    </message>
    <message>
        <source>This blueprint</source>
        <translation>Dieser Blueprint</translation>
    </message>
    <message>
        <source>Base types</source>
        <translation>Basistypen</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Older names</source>
        <translation>Ältere Namen</translation>
    </message>
    <message>
        <source>indirectly</source>
        <translation>indirekt</translation>
    </message>
    <message>
        <source>Given at %1</source>
        <translation>Angegeben in %1</translation>
    </message>
    <message>
        <source>Inherited from %1, %2</source>
        <translation>Geerbt von %1, %2</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>This run has nothing to do for it.</source>
        <translation>Dieser Lauf hat hier nichts zu tun.</translation>
    </message>
    <message>
        <source>Runs its heal operation</source>
        <translation>Führt die Operation heal aus</translation>
    </message>
    <message>
        <source>Is reinstalled, unless it is healthy</source>
        <translation>Wird neu installiert, falls nicht intakt</translation>
    </message>
    <message>
        <source>Is unlinked and established again</source>
        <translation>Wird getrennt und neu hergestellt</translation>
    </message>
    <message>
        <source>It needs</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Nothing, so it starts at once.</source>
        <translation>Nichts, startet also sofort.</translation>
    </message>
    <message>
        <source>Its failure blocks</source>
        <translation>Ein Fehler blockiert</translation>
    </message>
    <message>
        <source>Nothing else.</source>
        <translation>Nichts weiter.</translation>
    </message>
    <message>
        <source>on the source</source>
        <translation>auf der Quelle</translation>
    </message>
    <message>
        <source>on the target</source>
        <translation>auf dem Ziel</translation>
    </message>
    <message>
        <source>Operations, in order</source>
        <translation>Operationen, der Reihe nach</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Type, and what it derives from</source>
        <translation>Typ und Abstammung</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Running now</source>
        <translation>Läuft gerade</translation>
    </message>
    <message>
        <source>Look closer</source>
        <translation>Genauer ansehen</translation>
    </message>
    <message>
        <source>Select a node for its state and runtime properties, or an edge for its operations. Right-click either to run something on it or to set a breakpoint.</source>
        <translation>Wählen Sie einen Knoten, um seinen Zustand und seine Laufzeiteigenschaften zu sehen, oder eine Kante für ihre Operationen. Per Rechtsklick können Sie darauf etwas ausführen oder einen Haltepunkt setzen.</translation>
    </message>
    <message>
        <source>Show YAML</source>
        <translation>YAML anzeigen</translation>
    </message>
    <message>
        <source>Add depends_on</source>
        <translation>depends_on hinzufügen</translation>
    </message>
    <message>
        <source>Skip It</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation>Angehalten vor %1</translation>
    </message>
    <message>
        <source>Its inputs are evaluated again when it runs, so it will see any runtime property that you change.</source>
        <translation>Die Eingaben werden beim Start erneut ausgewertet; die Operation sieht also jede Laufzeiteigenschaft, die Sie ändern.</translation>
    </message>
    <message>
        <source>Run It and Pause</source>
        <translation>Ausführen und anhalten</translation>
    </message>
    <message>
        <source>%1 failed; the run is paused</source>
        <translation>%1 ist fehlgeschlagen; der Lauf ist angehalten</translation>
    </message>
    <message>
        <source>Retry It</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>after its %1</source>
        <translation>nach %1 derselben Instanz</translation>
    </message>
    <message>
        <source>Why is this blocked?</source>
        <translation>Warum ist dies blockiert?</translation>
    </message>
    <message>
        <source>Why is this waiting?</source>
        <translation>Warum wartet dies?</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>It began at %1.</source>
        <translation>Beginn: %1.</translation>
    </message>
    <message>
        <source>Unhealthy</source>
        <translation>Gestört</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>Drifted from the blueprint</source>
        <translation>Vom Blueprint abgewichen</translation>
    </message>
    <message>
        <source>Why is %1 null?</source>
        <translation>Warum ist %1 null?</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>Woher kommt %1?</translation>
    </message>
    <message>
        <source>It may read %1 too early</source>
        <translation>Liest %1 möglicherweise zu früh</translation>
    </message>
    <message>
        <source>YAML files and archives (*.yaml *.yml *.zip *.wgn *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz);;All files (*)</source>
        <translation>YAML-Dateien und Archive (*.yaml *.yml *.zip *.wgn *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>Blueprints import these as plugin:NAME, and their types appear in the palette.</source>
        <translation>Blueprints importieren sie als plugin:NAME, und ihre Typen erscheinen in der Palette.</translation>
    </message>
    <message>
        <source>No plugins yet.</source>
        <translation>Noch keine Plugins.</translation>
    </message>
    <message>
        <source>&amp;Plugin</source>
        <translation>&amp;Plugin</translation>
    </message>
    <message>
        <source>Add Plugin</source>
        <translation>Plugin hinzufügen</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>Blueprints</translation>
    </message>
    <message>
        <source>Copies, scripts and all, that other blueprints import as NAMESPACE--blueprint:NAME.</source>
        <translation>Kopien samt Skripten, die andere Blueprints als NAMENSRAUM--blueprint:NAME importieren.</translation>
    </message>
    <message>
        <source>No blueprints yet. Add one below, or drop it here.</source>
        <translation>Noch keine Blueprints. Fügen Sie unten einen hinzu oder ziehen Sie ihn hierher.</translation>
    </message>
    <message>
        <source>Blue&amp;print</source>
        <translation>&amp;Blueprint</translation>
    </message>
    <message>
        <source>Path or URL of a blueprint&apos;s main file or archive</source>
        <translation>Pfad oder URL der Hauptdatei oder des Archivs eines Blueprints</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Optional: its folder&apos;s or archive&apos;s name otherwise</source>
        <translation>Optional: sonst der Name des Ordners oder Archivs</translation>
    </message>
    <message>
        <source>&amp;Main file</source>
        <translation>&amp;Hauptdatei</translation>
    </message>
    <message>
        <source>Optional: which file of an archive, if not blueprint.yaml</source>
        <translation>Optional: die Datei im Archiv, falls nicht blueprint.yaml</translation>
    </message>
    <message>
        <source>Add Blueprint</source>
        <translation>Blueprint hinzufügen</translation>
    </message>
    <message>
        <source>Mapped Addresses</source>
        <translation>Zugeordnete Adressen</translation>
    </message>
    <message>
        <source>When an import&apos;s address no longer answers, a file on this machine can stand in for it in every blueprint.</source>
        <translation>Wenn die Adresse eines Imports nicht mehr antwortet, kann eine Datei auf diesem Rechner sie in jedem Blueprint ersetzen.</translation>
    </message>
    <message>
        <source>No address is mapped.</source>
        <translation>Keine Adresse ist zugeordnet.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Exactly as it is imported</source>
        <translation>Genau wie im Import</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Path of the YAML file to read instead</source>
        <translation>Pfad der stattdessen zu lesenden YAML-Datei</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml);;All files (*)</source>
        <translation>YAML-Dateien (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Map Address</source>
        <translation>Adresse zuordnen</translation>
    </message>
    <message>
        <source>Imports of that address now read your file.</source>
        <translation>Importe dieser Adresse lesen jetzt Ihre Datei.</translation>
    </message>
    <message>
        <source>The log no longer exists.</source>
        <translation>Das Protokoll existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Failed in %1</source>
        <translation>Fehler in %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>Keine Instanzen</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>cancelling</source>
        <translation>wird abgebrochen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>abgeschlossen</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Failed, and paused</source>
        <translation>Fehlgeschlagen, angehalten</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Failed, and ignored</source>
        <translation>Fehlgeschlagen, ignoriert</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>installed %1</source>
        <translation>%1 installiert</translation>
    </message>
    <message>
        <source>uninstalled %1</source>
        <translation>%1 deinstalliert</translation>
    </message>
    <message>
        <source>%1 finished %2</source>
        <translation>%1 %2 abgeschlossen</translation>
    </message>
    <message>
        <source>Not created</source>
        <translation>Nicht erstellt</translation>
    </message>
    <message>
        <source>Initializing</source>
        <translation>Wird initialisiert</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Configuring</source>
        <translation>Wird konfiguriert</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Next try in %1 s · %2</source>
        <translation>Neuer Versuch in %1 s · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1 Min.</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>vor %1 Std.</translation>
    </message>
    <message>
        <source>Every Operation</source>
        <translation>Jede Operation</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Only the base types are imported</source>
        <translation>Nur die Basistypen werden importiert</translation>
    </message>
    <message>
        <source>Application on this machine</source>
        <translation>Anwendung auf diesem Rechner</translation>
    </message>
    <message>
        <source>A host and an application, with scripts to fill in</source>
        <translation>Ein Host und eine Anwendung, mit Skripten zum Ausfüllen</translation>
    </message>
    <message>
        <source>OpenStack server</source>
        <translation>OpenStack-Server</translation>
    </message>
    <message>
        <source>A server on its own network, with a floating IP</source>
        <translation>Ein Server im eigenen Netzwerk, mit Floating-IP</translation>
    </message>
    <message>
        <source>%1 exists already, and is not empty.</source>
        <translation>%1 existiert bereits und ist nicht leer.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a blueprint file: it holds %2.</source>
        <translation>„%1“ ist keine Blueprint-Datei: Der Inhalt ist %2.</translation>
    </message>
    <message>
        <source>This file is imported at %1.</source>
        <translation>Diese Datei wird in %1 importiert.</translation>
    </message>
    <message>
        <source>If you have a copy, map the address to it with &apos;cyano imports map&apos;.</source>
        <translation>Wenn Sie eine Kopie haben, ordnen Sie ihr die Adresse mit „cyano imports map“ zu.</translation>
    </message>
    <message>
        <source>%1 %2 The copy fetched on %3 is used instead.</source>
        <translation>%1 %2 Stattdessen wird die am %3 abgerufene Kopie verwendet.</translation>
    </message>
    <message>
        <source>The import %1 cannot be fetched while offline.</source>
        <translation>Der Import %1 kann offline nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>It has not been fetched before.</source>
        <translation>Er wurde bisher nie abgerufen.</translation>
    </message>
    <message>
        <source>The import %1 could not be fetched.</source>
        <translation>Der Import %1 konnte nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>The import %1 is a web page, not YAML.</source>
        <translation>Der Import %1 ist eine Webseite, kein YAML.</translation>
    </message>
    <message>
        <source>The file may have moved, or the server may want a login.</source>
        <translation>Vielleicht wurde die Datei verschoben, oder der Server verlangt eine Anmeldung.</translation>
    </message>
    <message>
        <source>The import %1 cannot be read.</source>
        <translation>Der Import %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The import %1 could not be kept for offline use. %2</source>
        <translation>Der Import %1 konnte nicht für die Offline-Nutzung gespeichert werden. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is on no compute node, so it has no agent.</source>
        <translation>„%1“ liegt auf keinem Compute-Knoten und hat daher keinen Agenten.</translation>
    </message>
    <message>
        <source>%1 works only in a relationship.</source>
        <translation>%1 funktioniert nur in einer Beziehung.</translation>
    </message>
    <message>
        <source>Rehearsal: %1 would run now</source>
        <translation>Probelauf: Jetzt würde %1 ausgeführt</translation>
    </message>
    <message>
        <source>The user made it fail in this rehearsal.</source>
        <translation>Der Benutzer hat die Operation in diesem Probelauf fehlschlagen lassen.</translation>
    </message>
    <message>
        <source>The private key would be kept nowhere. Set use_secret_store, private_key_path or store_private_key_material.</source>
        <translation>Der private Schlüssel würde nirgends gespeichert. Setzen Sie use_secret_store, private_key_path oder store_private_key_material.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be made. %2</source>
        <translation>Das Secret „%1“ kann nicht erstellt werden. %2</translation>
    </message>
    <message>
        <source>The socket for ctx cannot be opened: %1.</source>
        <translation>Der Socket für ctx kann nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>Give the blueprint a folder of its own.</source>
        <translation>Geben Sie dem Blueprint einen eigenen Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>%n days ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Started</source>
        <comment>an operation has begun</comment>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>If &apos;%1&apos; generates its key, write key: { get_attribute: [%1, private_key] }.</source>
        <translation>Wenn „%1“ seinen Schlüssel erzeugt, schreiben Sie key: { get_attribute: [%1, private_key] }.</translation>
    </message>
    <message>
        <source>Move the placeholders to a run command or a script extension for that machine.</source>
        <translation>Verschieben Sie die Platzhalter in einen Run Command oder eine Skripterweiterung dieser Maschine.</translation>
    </message>
    <message>
        <source>%1 would get a placeholder that has not been replaced, so nothing was applied. Put it in the source&apos;s own .tf files, in a variable, or in a template that they name by a plain path.</source>
        <translation>%1 bekäme einen nicht ersetzten Platzhalter, daher wurde nichts angewendet. Setzen Sie ihn in die .tf-Dateien der Quelle selbst, in eine Variable oder in eine Vorlage, die dort mit einem einfachen Pfad genannt ist.</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>In %1</translation>
    </message>
    <message numerus="yes">
        <source>Holds %n nodes</source>
        <translation>
            <numerusform>Enthält %n Knoten</numerusform>
            <numerusform>Enthält %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n instances</source>
        <translation>
            <numerusform>%n Instanz</numerusform>
            <numerusform>%n Instanzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Members: %1</source>
        <translation>Mitglieder: %1</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Noch wurde nichts ausgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%n further steps</source>
        <translation>
            <numerusform>%n weiterer Schritt</numerusform>
            <numerusform>%n weitere Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Aufgeklappt</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Zugeklappt</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name a folder, and no manager: a backup is of this machine&apos;s state.</source>
        <translation>Geben Sie einen Ordner und keinen Manager an: Eine Sicherung umfasst den Zustand dieses Rechners.</translation>
    </message>
    <message>
        <source>The last run of &apos;%1&apos; was interrupted, so its scripts may still be writing files that the backup lacks.</source>
        <translation>Der letzte Lauf von „%1“ wurde unterbrochen; seine Skripte schreiben möglicherweise noch Dateien, die in der Sicherung fehlen.</translation>
    </message>
    <message>
        <source>The backup is complete. It holds the deployments&apos; keys and passwords in clear, so keep it private. The values of your own secrets are not in it.</source>
        <translation>Die Sicherung ist vollständig. Sie enthält die Schlüssel und Passwörter der Deployments im Klartext; halten Sie sie daher geheim. Die Werte Ihrer eigenen Secrets sind nicht enthalten.</translation>
    </message>
    <message>
        <source>The backup is restored to %1. On another machine, give each of &apos;cyano secrets list&apos; its value again with &apos;cyano secrets update&apos;.</source>
        <translation>Die Sicherung wurde nach %1 wiederhergestellt. Geben Sie auf einem anderen Rechner jedem Eintrag von „cyano secrets list“ mit „cyano secrets update“ wieder seinen Wert.</translation>
    </message>
    <message>
        <source>Copy all state, with the deployments&apos; own secrets, to a new folder.</source>
        <translation>Den gesamten Zustand samt den eigenen Secrets der Deployments in einen neuen Ordner kopieren.</translation>
    </message>
    <message>
        <source>Fill an empty state folder from a backup.</source>
        <translation>Einen leeren Zustandsordner aus einer Sicherung füllen.</translation>
    </message>
    <message>
        <source>The deployment is still listed. To remove it: cyano deployments delete %1</source>
        <translation>Das Deployment ist noch aufgeführt. Zum Entfernen: cyano deployments delete %1</translation>
    </message>
    <message>
        <source>Uninstall a deployment, and remove it.</source>
        <translation>Ein Deployment deinstallieren und entfernen.</translation>
    </message>
    <message>
        <source>Delete the log and work folder that are kept of a removed deployment.</source>
        <translation>Das aufbewahrte Protokoll und den Arbeitsordner eines entfernten Deployments löschen.</translation>
    </message>
    <message>
        <source>End an execution. On this machine, its running operations finish first.</source>
        <translation>Eine Ausführung beenden. Auf diesem Rechner werden ihre laufenden Operationen zuerst abgeschlossen.</translation>
    </message>
    <message>
        <source>Press Ctrl-C again to kill them.</source>
        <translation>Drücken Sie erneut Strg+C, um sie sofort zu beenden.</translation>
    </message>
    <message>
        <source>With a manager&apos;s address, the tenant. Default: CLOUDIFY_TENANT.</source>
        <translation>Der Mandant, wenn die Adresse eines Managers angegeben ist. Standard: CLOUDIFY_TENANT.</translation>
    </message>
    <message>
        <source>The profile %1 has its own tenant, &apos;%2&apos;.</source>
        <translation>Das Profil %1 hat seinen eigenen Mandanten, „%2“.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Auf die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>%1 was in use, so commands now act on this machine.</source>
        <translation>%1 war in Verwendung, daher wirken Befehle jetzt auf diesen Rechner.</translation>
    </message>
    <message>
        <source>With --removed, name only a deployment with -d ID.</source>
        <translation>Geben Sie mit --removed nur ein Deployment mit -d ID an.</translation>
    </message>
    <message>
        <source>List those that were removed, and what they left behind.</source>
        <translation>Die entfernten auflisten, mit dem, was sie zurückgelassen haben.</translation>
    </message>
    <message>
        <source>There is no removed deployment &apos;%1&apos;.</source>
        <translation>Es gibt kein entferntes Deployment „%1“.</translation>
    </message>
    <message>
        <source>Something may remain of &apos;%1&apos;:</source>
        <translation>Von „%1“ ist möglicherweise etwas übrig:</translation>
    </message>
    <message>
        <source>Name one removed deployment, or give --all.</source>
        <translation>Geben Sie ein entferntes Deployment oder --all an.</translation>
    </message>
    <message>
        <source>Something may remain of &apos;%1&apos;, and this is the only record of it. See &apos;cyano deployments list --removed%2&apos;, and add --force once it is dealt with.</source>
        <translation>Von „%1“ kann etwas übrig sein, und dies ist der einzige Nachweis darüber. Sehen Sie mit „cyano deployments list --removed%2“ nach, und fügen Sie --force hinzu, sobald es erledigt ist.</translation>
    </message>
    <message>
        <source>Workflow parameters: a YAML or JSON file or text, a folder, a wildcard, or k=v.</source>
        <translation>Workflow-Parameter: YAML oder JSON als Datei oder Text, ein Ordner, ein Platzhaltermuster oder k=v.</translation>
    </message>
    <message>
        <source>Inputs: a YAML or JSON file or text, a folder, a wildcard, or k=v.</source>
        <translation>Eingaben: YAML oder JSON als Datei oder Text, ein Ordner, ein Platzhaltermuster oder k=v.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; already exists. Change it with &apos;cyano secrets update %1%2&apos;.</source>
        <translation>Das Secret „%1“ existiert bereits. Ändern Sie es mit „cyano secrets update %1%2“.</translation>
    </message>
    <message>
        <source>There is no secret &apos;%1&apos;. Make it with &apos;cyano secrets create %1%2&apos;.</source>
        <translation>Es gibt kein Secret „%1“. Erstellen Sie es mit „cyano secrets create %1%2“.</translation>
    </message>
    <message>
        <source>This works only for a deployment on this machine.</source>
        <translation>Das geht nur bei einem Deployment auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The next resume, reload or heal replaces %1.</source>
        <translation>Beim nächsten Wiederaufnehmen, Neuladen oder Heilen wird %1 ersetzt.</translation>
    </message>
    <message>
        <source>The module&apos;s node or instance, if there are several.</source>
        <translation>Der Knoten oder die Instanz des Moduls, falls es mehrere gibt.</translation>
    </message>
    <message>
        <source>Run Terraform in a module&apos;s prepared folder. Its arguments follow --.</source>
        <translation>Terraform im vorbereiteten Ordner eines Moduls ausführen. Die Argumente folgen auf --.</translation>
    </message>
    <message>
        <source>Release a stale lock on a module&apos;s state.</source>
        <translation>Eine verwaiste Sperre auf dem State eines Moduls aufheben.</translation>
    </message>
    <message>
        <source>Have the next apply replace a resource of a module.</source>
        <translation>Eine Ressource eines Moduls beim nächsten Anwenden ersetzen lassen.</translation>
    </message>
    <message>
        <source>%1 was not deleted. An unanswered request may have made it, or somebody else.</source>
        <translation>%1 wurde nicht gelöscht. Die Ressource kann von einer unbeantworteten Anfrage oder von jemand anderem stammen.</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>project %1</source>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>Konto %1</translation>
    </message>
    <message>
        <source>%1 was made at %2, but this login leads to %3. Log in as before. If the cloud has really moved, give --accept-moved-cloud.</source>
        <translation>%1 wurde in %2 angelegt, aber diese Anmeldung führt zu %3. Melden Sie sich wie zuvor an. Ist die Cloud wirklich umgezogen, geben Sie --accept-moved-cloud an.</translation>
    </message>
    <message>
        <source>There is no record of where %1 was made, and neither it nor anything else made with its login is at %2. Log in as at the install. If this is the right place and all of it has gone, give --accept-moved-cloud.</source>
        <translation>Wo %1 angelegt wurde, ist nicht verzeichnet, und weder diese noch eine andere mit derselben Anmeldung angelegte Ressource befindet sich in %2. Melden Sie sich wie bei der Installation an. Ist dies der richtige Ort und alles bereits gelöscht, geben Sie --accept-moved-cloud an.</translation>
    </message>
    <message>
        <source>%1 is taken to have moved from %2 to %3.</source>
        <translation>%1 gilt als von %2 nach %3 umgezogen.</translation>
    </message>
    <message>
        <source>The built-in plugin is used, since the added version %1 does not suit this blueprint.</source>
        <translation>Das integrierte Plugin wird verwendet, da die hinzugefügte Version %1 nicht zu diesem Blueprint passt.</translation>
    </message>
    <message>
        <source>This is version 1 or 2 of the OpenStack plugin, and Cyanotype runs version 3.</source>
        <translation>Dies ist Version 1 oder 2 des OpenStack-Plugins; Cyanotype führt Version 3 aus.</translation>
    </message>
    <message>
        <source>The built-in version 3 has the types of versions 1 and 2 if compat.yaml is imported with it.</source>
        <translation>Die integrierte Version 3 hat die Typen der Versionen 1 und 2, wenn compat.yaml mit ihr importiert wird.</translation>
    </message>
    <message>
        <source>Import the built-in plugin and compat.yaml instead</source>
        <translation>Stattdessen das integrierte Plugin und compat.yaml importieren</translation>
    </message>
    <message>
        <source>This is not valid YAML. The text is not shown, since it may hold a password.</source>
        <translation>Das ist kein gültiges YAML. Der Text wird nicht angezeigt, da er ein Passwort enthalten kann.</translation>
    </message>
    <message>
        <source>Check the indentation, the brackets and the space after each colon. Put quotes around a value that holds &apos;: &apos; or starts with a sign such as * or !.</source>
        <translation>Prüfen Sie die Einrückung, die Klammern und das Leerzeichen nach jedem Doppelpunkt. Setzen Sie einen Wert in Anführungszeichen, der „: “ enthält oder mit einem Zeichen wie * oder ! beginnt.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This file is left out, since it is not a YAML or JSON mapping.</source>
        <translation>Diese Datei wird ausgelassen, da sie kein YAML- oder JSON-Mapping ist.</translation>
    </message>
    <message>
        <source>Write each value as name=value.</source>
        <translation>Schreiben Sie jeden Wert als Name=Wert.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Eine solche Datei oder einen solchen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Give a file, a folder, a wildcard, a YAML or JSON mapping, or name=value.</source>
        <translation>Geben Sie eine Datei, einen Ordner, ein Platzhaltermuster, ein YAML- oder JSON-Mapping oder Name=Wert an.</translation>
    </message>
    <message>
        <source>(command line, value %1)</source>
        <translation>(Befehlszeile, Wert %1)</translation>
    </message>
    <message>
        <source>To read a secret, write { get_secret: NAME }.</source>
        <translation>Um ein Secret zu lesen, schreiben Sie { get_secret: NAME }.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, a value is read as %2, and so loses its spelling.</source>
        <translation>In „%1“ wird ein Wert als %2 gelesen und verliert so seine Schreibweise.</translation>
    </message>
    <message>
        <source>%1 already has a property called &apos;%2&apos;.</source>
        <translation>%1 hat bereits eine Eigenschaft namens „%2“.</translation>
    </message>
    <message>
        <source>%1 also uses &apos;%2&apos;, so changing it only here would break the blueprint.</source>
        <translation>Auch %1 verwendet „%2“; eine Änderung nur hier würde den Blueprint ungültig machen.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; has fewer than %2 characters, so it cannot be hidden in the log or in runtime properties.</source>
        <translation>Das Secret „%1“ hat weniger als %2 Zeichen und kann daher im Protokoll und in Laufzeiteigenschaften nicht verborgen werden.</translation>
    </message>
    <message>
        <source>(attempt %1 of %2)</source>
        <translation>(Versuch %1 von %2)</translation>
    </message>
    <message>
        <source>Another operation changed a runtime property of %1 after this one had read it, so this one runs again.</source>
        <translation>Eine andere Operation hat eine Laufzeiteigenschaft von %1 geändert, nachdem diese sie gelesen hatte; daher läuft diese erneut.</translation>
    </message>
    <message>
        <source>The deployment keeps no copy of %1, which is unreadable, a broken or circular link, a special file or a tool&apos;s own folder.</source>
        <translation>Das Deployment speichert keine Kopie von %1: Es ist unlesbar, ein defekter oder zirkulärer Link, eine Spezialdatei oder der eigene Ordner eines Werkzeugs.</translation>
    </message>
    <message>
        <source>The deployment keeps only some of the files in %1.</source>
        <translation>Das Deployment speichert nur einen Teil der Dateien in %1.</translation>
    </message>
    <message>
        <source>%1 is built in, and is read-only.</source>
        <translation>%1 ist integriert und schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is a read-only copy in the library. Change the original, and add the blueprint &apos;%2&apos; again.</source>
        <translation>%1 ist eine schreibgeschützte Kopie in der Bibliothek. Ändern Sie das Original und fügen Sie den Blueprint „%2“ erneut hinzu.</translation>
    </message>
    <message>
        <source>%1 is a read-only copy in the library. Change the original, and add the plugin &apos;%2&apos; again.</source>
        <translation>%1 ist eine schreibgeschützte Kopie in der Bibliothek. Ändern Sie das Original und fügen Sie das Plugin „%2“ erneut hinzu.</translation>
    </message>
    <message>
        <source>%1 is a read-only copy of a download. To change it, map its address to a file of your own.</source>
        <translation>%1 ist die schreibgeschützte Kopie eines Downloads. Um sie zu ändern, ordnen Sie ihre Adresse einer eigenen Datei zu.</translation>
    </message>
    <message>
        <source>%1 is a deployment&apos;s own copy, and is read-only.</source>
        <translation>%1 ist die eigene Kopie eines Deployments und schreibgeschützt.</translation>
    </message>
    <message>
        <source>every instance is started</source>
        <translation>jede Instanz gestartet ist</translation>
    </message>
    <message>
        <source>no instance is started</source>
        <translation>keine Instanz gestartet ist</translation>
    </message>
    <message>
        <source>the deployment is partly installed</source>
        <translation>das Deployment teilweise installiert ist</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; is not available on the manager now.</source>
        <translation>Der Workflow „%1“ ist auf dem Manager derzeit nicht verfügbar.</translation>
    </message>
    <message>
        <source>The blueprint has switched it off.</source>
        <translation>Der Blueprint hat ihn abgeschaltet.</translation>
    </message>
    <message>
        <source>It runs only while %1.</source>
        <translation>Er läuft nur, solange %1.</translation>
    </message>
    <message>
        <source>, or while </source>
        <translation> oder solange </translation>
    </message>
    <message>
        <source>It needs a node of one of these types: %1.</source>
        <translation>Er braucht einen Knoten eines dieser Typen: %1.</translation>
    </message>
    <message>
        <source>This heal would do nothing: no check_status operation would run, and a manager takes &apos;%1&apos; to be healthy without one.</source>
        <translation>Diese Reparatur würde nichts bewirken: Es liefe keine Operation check_status, und ohne eine solche hält ein Manager die Instanz „%1“ für intakt.</translation>
    </message>
    <message>
        <source>Set force_reinstall to reinstall it.</source>
        <translation>Setzen Sie force_reinstall, um sie neu zu installieren.</translation>
    </message>
    <message>
        <source>%1 is Cloudify %2, and Cyanotype needs %3 or later.</source>
        <translation>%1 ist Cloudify %2, und Cyanotype braucht %3 oder neuer.</translation>
    </message>
    <message>
        <source>The manager starts nothing more. It does not wait for the running operations, and a resume may not repeat them.</source>
        <translation>Der Manager startet nichts Weiteres. Er wartet nicht auf die laufenden Operationen, und eine Wiederaufnahme wiederholt sie möglicherweise nicht.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists. Choose another id, uninstall it, or go on with &apos;cyano executions start install -d %1%2&apos;.</source>
        <translation>Das Deployment „%1“ existiert bereits. Wählen Sie eine andere ID, deinstallieren Sie es oder fahren Sie mit „cyano executions start install -d %1%2“ fort.</translation>
    </message>
    <message>
        <source>Upload its wagon from the Target menu, or with &apos;cyano plugins upload FILE%1&apos;.</source>
        <translation>Laden Sie seinen Wagon über das Menü „Ziel“ oder mit „cyano plugins upload FILE%1“ hoch.</translation>
    </message>
    <message>
        <source>The manager refused to start it, so there is nothing to resume.</source>
        <translation>Der Manager hat den Start abgelehnt, daher gibt es nichts wiederaufzunehmen.</translation>
    </message>
    <message>
        <source>A manager cannot resume the %1 workflow.</source>
        <translation>Ein Manager kann den Workflow %1 nicht wiederaufnehmen.</translation>
    </message>
    <message>
        <source>Nothing is installed, so there is nothing to uninstall.</source>
        <translation>Es ist nichts installiert, also gibt es nichts zu deinstallieren.</translation>
    </message>
    <message>
        <source>Uninstall those first, or give &apos;cyano&apos; the option --force.</source>
        <translation>Deinstallieren Sie diese zuerst, oder geben Sie „cyano“ die Option --force.</translation>
    </message>
    <message>
        <source>The value does not fit the schema of the secret &apos;%1&apos;: %2</source>
        <translation>Der Wert passt nicht zum Schema des Secrets „%1“: %2</translation>
    </message>
    <message>
        <source>The %1 workflow was killed.</source>
        <translation>Der Workflow %1 wurde sofort beendet.</translation>
    </message>
    <message>
        <source>The deployment has nodes or relationships that the blueprint lacks.</source>
        <translation>Das Deployment hat Knoten oder Beziehungen, die dem Blueprint fehlen.</translation>
    </message>
    <message>
        <source>The blueprint gives the cs_api_url %1 without both keys, and your own keys are used only for an address that you have named yourself. Give the keys in cloudstack_config, or name that address in CS_API_URL or ~/cloudstack_config.json.</source>
        <translation>Der Blueprint gibt die cs_api_url %1 ohne beide Schlüssel an, und Ihre eigenen Schlüssel werden nur für eine Adresse verwendet, die Sie selbst genannt haben. Geben Sie die Schlüssel in cloudstack_config an, oder nennen Sie diese Adresse in CS_API_URL oder ~/cloudstack_config.json.</translation>
    </message>
    <message>
        <source>Check the keys, and this machine&apos;s clock: a signature lasts ten minutes.</source>
        <translation>Prüfen Sie die Schlüssel und die Uhr dieses Rechners: Eine Signatur gilt zehn Minuten.</translation>
    </message>
    <message>
        <source>The address %1 has become the source NAT of an external network, and stays with it.</source>
        <translation>Die Adresse %1 ist zum Source-NAT eines externen Netzwerks geworden und bleibt bei diesem.</translation>
    </message>
    <message>
        <source>CloudStack has another key under the name %1.</source>
        <translation>CloudStack hat unter dem Namen %1 einen anderen Schlüssel.</translation>
    </message>
    <message>
        <source>The private key %1 is kept.</source>
        <translation>Der private Schlüssel %1 bleibt erhalten.</translation>
    </message>
    <message>
        <source>The machine is only destroyed, since this account may not expunge. It holds up its networks until CloudStack expunges it.</source>
        <translation>Die Maschine ist nur zerstört, da dieses Konto nicht endgültig löschen darf. Sie blockiert ihre Netzwerke, bis CloudStack sie endgültig löscht (Expunge).</translation>
    </message>
    <message>
        <source>The key pair %1 is now another key of the same name, and is left alone.</source>
        <translation>Das Schlüsselpaar %1 ist inzwischen ein anderer Schlüssel gleichen Namens und bleibt unberührt.</translation>
    </message>
    <message>
        <source>A machine may still be on it. One that is destroyed counts until CloudStack has expunged it.</source>
        <translation>Möglicherweise ist noch eine Maschine darin. Eine zerstörte zählt, bis CloudStack sie endgültig gelöscht hat (Expunge).</translation>
    </message>
    <message>
        <source>%1 is external and is never changed, so its %2 cannot be honoured.</source>
        <translation>%1 ist extern und wird nie verändert, daher kann %2 nicht umgesetzt werden.</translation>
    </message>
    <message>
        <source>%1 is related to more than one %2, but can have only one.</source>
        <translation>%1 hat Beziehungen zu mehr als einer Ressource vom Typ %2, kann aber nur eine haben.</translation>
    </message>
    <message>
        <source>The firewall of %1 cannot be applied to %2, which is external or names an acl.</source>
        <translation>Die firewall von %1 kann nicht auf %2 angewendet werden, da dieses Netzwerk extern ist oder eine acl nennt.</translation>
    </message>
    <message>
        <source>The firewall of %1 has ingress rules, but no floating IP is acquired for it to open them on.</source>
        <translation>Die firewall von %1 hat eingehende Regeln, aber dafür wird keine Floating-IP bezogen, auf der sie geöffnet werden könnten.</translation>
    </message>
    <message>
        <source>An egress rule of %1 has the cidr %2, which is outside the network. There, cidr is the source, and destination_cidr the destination.</source>
        <translation>Eine ausgehende Regel von %1 hat den cidr %2, der außerhalb des Netzwerks liegt. Dort ist cidr die Quelle und destination_cidr das Ziel.</translation>
    </message>
    <message>
        <source>The offering &apos;%2&apos; lets everything out, so the egress rules of %1 would block what they name. Remove them, give them &apos;action: deny&apos;, or choose another offering.</source>
        <translation>Das Angebot „%2“ lässt alles hinaus, daher würden die ausgehenden Regeln von %1 blockieren, was sie nennen. Entfernen Sie sie, geben Sie ihnen „action: deny“ oder wählen Sie ein anderes Angebot.</translation>
    </message>
    <message>
        <source>The offering &apos;%2&apos; lets nothing out, so the egress rules of %1 can only allow. Remove those with &apos;action: deny&apos;.</source>
        <translation>Das Angebot „%2“ lässt nichts hinaus, daher können die ausgehenden Regeln von %1 nur erlauben. Entfernen Sie die mit „action: deny“.</translation>
    </message>
    <message>
        <source>%1 has an acl, but is in no VPC.</source>
        <translation>%1 hat eine acl, liegt aber in keiner VPC.</translation>
    </message>
    <message>
        <source>The %1 %2 was not found in the moved cloud, and may still be where it was made.</source>
        <translation>Die Ressource %2 vom Typ %1 wurde in der umgezogenen Cloud nicht gefunden und ist möglicherweise noch dort, wo sie erstellt wurde.</translation>
    </message>
    <message>
        <source>Nothing that was made at %1 is at %2, so the cloud has not moved there. Log in as before, or give it all up with &apos;cyano deployments delete --force&apos;.</source>
        <translation>Nichts, was bei %1 erstellt wurde, ist bei %2, also ist die Cloud nicht dorthin umgezogen. Melden Sie sich wie zuvor an, oder geben Sie alles mit „cyano deployments delete --force“ auf.</translation>
    </message>
    <message>
        <source>CloudStack does not say which account the API key belongs to.</source>
        <translation>CloudStack gibt nicht an, zu welchem Konto der API-Schlüssel gehört.</translation>
    </message>
    <message>
        <source>The operations of %1 log in at two places: %2; and %3. Give it a cloudstack_config of its own.</source>
        <translation>Die Operationen von %1 melden sich an zwei Orten an: %2; und %3. Geben Sie dem Knoten eine eigene cloudstack_config.</translation>
    </message>
    <message>
        <source>The portmaps of %1 have open_firewall, which cannot open a port in a VPC. Remove it, and allow the private port in the tier&apos;s firewall or acl.</source>
        <translation>Die portmaps von %1 haben open_firewall, was in einer VPC keinen Port öffnen kann. Entfernen Sie es, und erlauben Sie den privaten Port in der firewall oder acl des Netzwerks.</translation>
    </message>
    <message>
        <source>%1 has portmaps, but is connected to no floating IP to forward them from.</source>
        <translation>%1 hat portmaps, ist aber mit keiner Floating-IP verbunden, von der weitergeleitet werden könnte.</translation>
    </message>
    <message>
        <source>The floating IP %1 is never acquired, since it is connected to no network or VPC.</source>
        <translation>Die Floating-IP %1 wird nie bezogen, da sie mit keinem Netzwerk und keiner VPC verbunden ist.</translation>
    </message>
    <message>
        <source>The %1 of a rule in %2 is &apos;%3&apos;, but must be a range such as 192.0.2.0/24.</source>
        <translation>%1 einer Regel in %2 ist „%3“, muss aber ein Bereich wie 192.0.2.0/24 sein.</translation>
    </message>
    <message>
        <source>%1 has an ingress rule with a destination_cidr, which CloudStack cannot honour.</source>
        <translation>%1 hat eine eingehende Regel mit destination_cidr, was CloudStack nicht umsetzen kann.</translation>
    </message>
    <message>
        <source>%1 has a rule with both cidr and destination_cidr. An egress rule of a VPC or a security group has only one range, its destination.</source>
        <translation>%1 hat eine Regel mit sowohl cidr als auch destination_cidr. Eine ausgehende Regel einer VPC oder Sicherheitsgruppe hat nur einen Bereich, ihr Ziel.</translation>
    </message>
    <message>
        <source>A rule in %1 has %2, which means nothing for the protocol %3.</source>
        <translation>Eine Regel in %1 hat %2, was für das Protokoll %3 keine Bedeutung hat.</translation>
    </message>
    <message>
        <source>The %1 of a rule in %2 is &apos;%3&apos;, but must be a number from -1 to 255.</source>
        <translation>%1 einer Regel in %2 ist „%3“, muss aber eine Zahl von -1 bis 255 sein.</translation>
    </message>
    <message>
        <source>The action of a rule in %1 is &apos;%2&apos;, but must be allow or deny.</source>
        <translation>Die Aktion einer Regel in %1 ist „%2“, muss aber allow oder deny sein.</translation>
    </message>
    <message>
        <source>%1 has a rule with &apos;action: deny&apos;, but CloudStack&apos;s rules there can only allow. List what may pass instead, or use a tier of a VPC.</source>
        <translation>%1 hat eine Regel mit „action: deny“, aber die Regeln von CloudStack können dort nur erlauben. Zählen Sie stattdessen auf, was passieren darf, oder verwenden Sie ein Netzwerk in einer VPC.</translation>
    </message>
    <message>
        <source>The protocol of a rule in %1 is &apos;%2&apos;, but must be one of: %3.</source>
        <translation>Das Protokoll einer Regel in %1 ist „%2“, muss aber eines von diesen sein: %3.</translation>
    </message>
    <message>
        <source>A map in %1 has public and private ranges of different lengths.</source>
        <translation>Eine Weiterleitung in %1 hat einen öffentlichen und einen privaten Bereich unterschiedlicher Länge.</translation>
    </message>
    <message>
        <source>%1 forwards the public port %2 twice.</source>
        <translation>%1 leitet den öffentlichen Port %2 zweimal weiter.</translation>
    </message>
    <message>
        <source>%1 should be a map.</source>
        <translation>%1 sollte ein Mapping sein.</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos;, which the CloudStack plugin does not know. It knows: %3.</source>
        <translation>%1 enthält „%2“, was das CloudStack-Plugin nicht kennt. Es kennt: %3.</translation>
    </message>
    <message>
        <source>%1 is &apos;%2&apos;, but must be true or false.</source>
        <translation>%1 ist „%2“, muss aber true oder false sein.</translation>
    </message>
    <message>
        <source>%1 may not have &apos;%2&apos;, which the plugin sets from the node&apos;s other properties.</source>
        <translation>%1 darf „%2“ nicht enthalten, da das Plugin dies aus den übrigen Eigenschaften des Knotens setzt.</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos;, which this CloudStack&apos;s %3 would ignore.</source>
        <translation>%1 enthält „%2“, was %3 in diesem CloudStack ignorieren würde.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; of %2 is no host name, which begins with a letter and has at most 63 letters, digits and dashes.</source>
        <translation>Der Name „%1“ von %2 ist kein Hostname. Ein solcher beginnt mit einem Buchstaben und hat höchstens 63 Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>%1 asks for expunge, which CloudStack does not allow this account.</source>
        <translation>%1 verlangt expunge, was CloudStack diesem Konto nicht erlaubt.</translation>
    </message>
    <message>
        <source>The machine %1 cannot be replaced. It would be destroyed but not expunged, and CloudStack would keep its name in use. Have an administrator expunge it first.</source>
        <translation>Die Maschine %1 kann nicht ersetzt werden. Sie würde zerstört, aber nicht endgültig gelöscht, und CloudStack hielte ihren Namen belegt. Lassen Sie sie zuerst von einem Administrator endgültig löschen (Expunge).</translation>
    </message>
    <message>
        <source>%1 has the size %2, but its disk_offering always gives %3 GB.</source>
        <translation>%1 hat die Größe %2, aber das disk_offering liefert immer %3 GB.</translation>
    </message>
    <message>
        <source>The ike_policy of %1 is &apos;%2&apos;, but needs a cipher, a hash and a Diffie-Hellman group, such as aes256-sha256;modp2048.</source>
        <translation>Die ike_policy von %1 ist „%2“, braucht aber eine Chiffre, einen Hash und eine Diffie-Hellman-Gruppe, etwa aes256-sha256;modp2048.</translation>
    </message>
    <message>
        <source>The cloud asks for a pause of %1 s.</source>
        <translation>Die Cloud bittet um eine Pause von %1 s.</translation>
    </message>
    <message>
        <source>It is not valid JSON.</source>
        <translation>Das ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Line %1 is not valid YAML. A password that begins with a sign needs quotes.</source>
        <translation>Zeile %1 ist kein gültiges YAML. Ein Passwort, das mit einem Sonderzeichen beginnt, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The cloud &apos;%1&apos; has the profile &apos;%2&apos;, which is in no clouds-public.yaml. Add it there, or give the cloud an auth_url.</source>
        <translation>Die Cloud „%1“ hat das Profil „%2“, das in keiner clouds-public.yaml steht. Tragen Sie es dort ein oder geben Sie der Cloud eine auth_url.</translation>
    </message>
    <message>
        <source>The cloud &apos;%1&apos; in %2 has no region &apos;%3&apos;. Set OS_REGION_NAME or region_name to one of these: %4.</source>
        <translation>Die Cloud „%1“ in %2 hat keine Region „%3“. Setzen Sie OS_REGION_NAME oder region_name auf eine von diesen: %4.</translation>
    </message>
    <message>
        <source>The login setting %1 in %2 is not supported.</source>
        <translation>Die Anmeldeeinstellung %1 in %2 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The auth_type &apos;%1&apos; in %2 is not supported. These are: %3.</source>
        <translation>Der auth_type „%1“ in %2 wird nicht unterstützt. Unterstützt werden: %3.</translation>
    </message>
    <message>
        <source>%1 has %2, which needs an auth_type such as v3oidcpassword.</source>
        <translation>%1 enthält %2; das braucht einen auth_type wie v3oidcpassword.</translation>
    </message>
    <message>
        <source>The auth_type &apos;%1&apos; needs %2, which %3 does not give.</source>
        <translation>Der auth_type „%1“ braucht %2, was in %3 fehlt.</translation>
    </message>
    <message>
        <source>%1 gives more than one of a project, a trust_id and a system_scope. Keep one of them.</source>
        <translation>%1 gibt mehr als eines von Projekt, trust_id und system_scope an. Behalten Sie nur eines davon.</translation>
    </message>
    <message>
        <source>The %1 %2 cannot be read: %3.</source>
        <translation>Die Datei %2 für %1 kann nicht gelesen werden: %3.</translation>
    </message>
    <message>
        <source>The %1 %2 is not in PEM.</source>
        <translation>Die Datei %2 für %1 ist nicht im PEM-Format.</translation>
    </message>
    <message>
        <source>The client certificate in cert needs a key that has no passphrase.</source>
        <translation>Das Client-Zertifikat in cert braucht einen Schlüssel (key) ohne Passphrase.</translation>
    </message>
    <message>
        <source>The key pair %1 is not the one that this deployment made, and is left alone.</source>
        <translation>Das Schlüsselpaar %1 ist nicht das von diesem Deployment angelegte und bleibt unangetastet.</translation>
    </message>
    <message>
        <source>The key pair %1 stays, since only the user %2 or an administrator can delete it.</source>
        <translation>Das Schlüsselpaar %1 bleibt bestehen, da nur der Benutzer %2 oder ein Administrator es löschen kann.</translation>
    </message>
    <message>
        <source>The key pair %1 is not among this user&apos;s, and may be another&apos;s.</source>
        <translation>Das Schlüsselpaar %1 gehört nicht zu denen dieses Benutzers und kann einem anderen gehören.</translation>
    </message>
    <message>
        <source>The key pair %1 is another user&apos;s, and cannot be checked.</source>
        <translation>Das Schlüsselpaar %1 gehört einem anderen Benutzer und kann nicht geprüft werden.</translation>
    </message>
    <message>
        <source>OS_%1 is &apos;%2&apos;, which is not the %3 of the cloud &apos;%4&apos; in clouds.yaml. Unset it, or unset OS_CLOUD.</source>
        <translation>OS_%1 ist „%2“ und entspricht nicht %3 der Cloud „%4“ in clouds.yaml. Entfernen Sie diese Variable oder OS_CLOUD.</translation>
    </message>
    <message>
        <source>%1 has {%2} in it, but no %2 is given.</source>
        <translation>%1 enthält {%2}, aber %2 ist nicht angegeben.</translation>
    </message>
    <message>
        <source>client_config has both cloud and auth_url. Keep one of them.</source>
        <translation>client_config enthält sowohl cloud als auch auth_url. Behalten Sie nur eines davon.</translation>
    </message>
    <message>
        <source>client_config has %1 but no auth_url, and may not say where your own login is sent. Put it in clouds.yaml.</source>
        <translation>client_config enthält %1, aber keine auth_url, und darf nicht bestimmen, wohin Ihre eigenen Zugangsdaten gesendet werden. Tragen Sie es in clouds.yaml ein.</translation>
    </message>
    <message>
        <source>Cinder makes a volume in the project of the login.</source>
        <translation>Cinder legt ein Volume im Projekt der Anmeldung an.</translation>
    </message>
    <message>
        <source>An empty volume cannot be booted.</source>
        <translation>Von einem leeren Volume kann nicht gestartet werden.</translation>
    </message>
    <message>
        <source>A volume type belongs to no project.</source>
        <translation>Ein Volume-Typ gehört zu keinem Projekt.</translation>
    </message>
    <message>
        <source>Nova takes one policy.</source>
        <translation>Nova nimmt nur eine Richtlinie an.</translation>
    </message>
    <message>
        <source>Every project can use the flavor, unless is_public is false.</source>
        <translation>Jedes Projekt kann den Flavor verwenden, solange is_public nicht false ist.</translation>
    </message>
    <message>
        <source>Without its public_key, another pair would be generated.</source>
        <translation>Ohne den zugehörigen public_key würde ein anderes Paar erzeugt.</translation>
    </message>
    <message>
        <source>An external resource is used as it is.</source>
        <translation>Eine externe Ressource wird unverändert verwendet.</translation>
    </message>
    <message>
        <source>Version 2 has no such field.</source>
        <translation>Version 2 hat kein solches Feld.</translation>
    </message>
    <message>
        <source>The new key is kept as the runtime property private_key, not in a file.</source>
        <translation>Der neue Schlüssel wird in der Laufzeiteigenschaft private_key abgelegt, nicht in einer Datei.</translation>
    </message>
    <message>
        <source>The setting %1 of %2 cannot be honoured. %3</source>
        <translation>Die Einstellung %1 von %2 lässt sich nicht umsetzen. %3</translation>
    </message>
    <message>
        <source>The setting %1 of %2 has no effect. %3</source>
        <translation>Die Einstellung %1 von %2 hat keine Wirkung. %3</translation>
    </message>
    <message>
        <source>%1 cannot have moved to the region %2, which has no service for it.</source>
        <translation>%1 kann nicht in die Region %2 umgezogen sein, da es dort keinen Dienst dafür gibt.</translation>
    </message>
    <message>
        <source>%1 is in the region %2, but this login leads to %3. A login that names no region finds each resource in its own.</source>
        <translation>%1 befindet sich in der Region %2, aber diese Anmeldung führt zu %3. Eine Anmeldung ohne Region findet jede Ressource in ihrer eigenen.</translation>
    </message>
    <message>
        <source>The quota &apos;%1&apos; is 0, which under unified limits can mean that there is no limit.</source>
        <translation>Das Kontingent „%1“ ist 0, was bei Unified Limits bedeuten kann, dass es keine Grenze gibt.</translation>
    </message>
    <message>
        <source>It points to %1, where the request was not sent.</source>
        <translation>Die Antwort verweist auf %1; dorthin wurde die Anfrage nicht gesendet.</translation>
    </message>
    <message>
        <source>A web page came back in place of the answer of %1.</source>
        <translation>Statt der Antwort von %1 kam eine Webseite zurück.</translation>
    </message>
    <message>
        <source>The project_%1 is &apos;%2&apos;, but the application credential is for &apos;%3&apos;.</source>
        <translation>project_%1 ist „%2“, aber das Application Credential gilt für „%3“.</translation>
    </message>
    <message>
        <source>The OpenID Connect provider at %1 gave no %2. %3</source>
        <translation>Der OpenID-Connect-Anbieter unter %1 hat kein %2 geliefert. %3</translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation>Die Antwort war %1.</translation>
    </message>
    <message>
        <source>The parameter source holds a password, and parameters are stored as they are given.</source>
        <translation>Der Parameter source enthält ein Passwort, und Parameter werden so gespeichert, wie sie angegeben sind.</translation>
    </message>
    <message>
        <source>Keep it as a secret, and give {location: URL, username: NAME, password: {get_secret: SECRET}}.</source>
        <translation>Legen Sie es als Secret ab und geben Sie {location: URL, username: NAME, password: {get_secret: SECRET}} an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; would keep their states in the same place.</source>
        <translation>„%1“ und „%2“ würden ihren State am selben Ort ablegen.</translation>
    </message>
    <message>
        <source>Give each instance of a module a backend of its own.</source>
        <translation>Geben Sie jeder Instanz eines Moduls ein eigenes Backend.</translation>
    </message>
    <message>
        <source>The store_output_secrets of &apos;%1&apos; needs a keyring, but that is missing or locked (%2).</source>
        <translation>store_output_secrets von „%1“ benötigt einen Schlüsselbund, doch dieser fehlt oder ist gesperrt (%2).</translation>
    </message>
    <message>
        <source>Start and unlock one, such as gnome-keyring or KWallet.</source>
        <translation>Starten und entsperren Sie einen, etwa gnome-keyring oder KWallet.</translation>
    </message>
    <message>
        <source>The state is kept in %1.</source>
        <translation>Der State liegt in %1.</translation>
    </message>
    <message>
        <source>This deployment&apos;s own resources are listed in %1. Run migrate_state to take that to an empty backend.</source>
        <translation>Die eigenen Ressourcen dieses Deployments stehen in %1. Führen Sie migrate_state aus, um diesen State in ein leeres Backend zu bringen.</translation>
    </message>
    <message>
        <source>To move the state, run migrate_state. To go on with what is there now, add -p adopt_state=true --allow-custom-parameters.</source>
        <translation>Um den State zu verschieben, führen Sie migrate_state aus. Um mit dem jetzigen Stand fortzufahren, ergänzen Sie -p adopt_state=true --allow-custom-parameters.</translation>
    </message>
    <message>
        <source>To go on with what is there now, run: %1</source>
        <translation>Um mit dem jetzigen Stand fortzufahren, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>The state in the backend (%1) already lists %2, which this deployment did not make, so nothing was done. Give each deployment a state of its own.</source>
        <translation>Der State im Backend (%1) enthält bereits %2, was nicht von diesem Deployment stammt; daher wurde nichts getan. Geben Sie jedem Deployment einen eigenen State.</translation>
    </message>
    <message>
        <source>This deployment made %1, but the state in the backend (%2) is empty, so nothing was done.</source>
        <translation>Dieses Deployment hat %1 erstellt, doch der State im Backend (%2) ist leer; daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>This deployment made %1, but the backend (%2) holds another state or an older one, so nothing was done.</source>
        <translation>Dieses Deployment hat %1 erstellt, doch im Backend (%2) liegt ein anderer oder älterer State; daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>Its own state was in the backend (%1).</source>
        <translation>Sein eigener State lag im Backend (%1).</translation>
    </message>
    <message>
        <source>If the backend&apos;s settings, its login or the workspace have changed, as through a secret, give them their earlier values first.</source>
        <translation>Falls sich die Einstellungen des Backends, seine Anmeldung oder der Workspace geändert haben, etwa durch ein Secret, stellen Sie zuerst die früheren Werte wieder her.</translation>
    </message>
    <message>
        <source>The deployment no longer looks after %1.</source>
        <translation>Das Deployment verwaltet %1 nicht mehr.</translation>
    </message>
    <message>
        <source>The backend still does not take the state that an earlier run left in %1. Nothing is planned until it does, since that would lose track of resources. Mend the backend, and run this again. If both states have changed, reconcile them with &apos;%2&apos;, and then move that file away.</source>
        <translation>Das Backend nimmt den State, den ein früherer Lauf in %1 hinterlassen hat, noch immer nicht an. Bis dahin wird nichts geplant, da sonst Ressourcen aus dem Blick gerieten. Reparieren Sie das Backend und führen Sie dies erneut aus. Falls sich beide States geändert haben, gleichen Sie sie mit „%2“ ab und verschieben Sie die Datei danach an einen anderen Ort.</translation>
    </message>
    <message>
        <source>The backend now has the state that an earlier run could not store.</source>
        <translation>Das Backend hat jetzt den State, den ein früherer Lauf nicht speichern konnte.</translation>
    </message>
    <message>
        <source>The state in the backend (%1) already lists %2, so nothing was moved. Choose an empty one. To give up the present state for that one, add -p adopt_state=true --allow-custom-parameters.</source>
        <translation>Der State im Backend (%1) enthält bereits %2; daher wurde nichts verschoben. Wählen Sie ein leeres. Um den jetzigen State zugunsten jenes aufzugeben, ergänzen Sie -p adopt_state=true --allow-custom-parameters.</translation>
    </message>
    <message>
        <source>The backend (%1) has not kept the state, which stays where it was.</source>
        <translation>Das Backend (%1) hat den State nicht behalten; er bleibt, wo er war.</translation>
    </message>
    <message>
        <source>The deployment has no Terraform module.</source>
        <translation>Das Deployment hat kein Terraform-Modul.</translation>
    </message>
    <message>
        <source>Name one of these modules with --node: %1.</source>
        <translation>Geben Sie mit --node eines dieser Module an: %1.</translation>
    </message>
    <message>
        <source>The backend lacks the newest state, which waits in %1. The next operation stores it.</source>
        <translation>Dem Backend fehlt der neueste State, der in %1 wartet. Die nächste Operation speichert ihn.</translation>
    </message>
    <message>
        <source>Terraform ended with the status %1.</source>
        <translation>Terraform endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>This deployment has made nothing of what the backend&apos;s state lists, so that is left as it is.</source>
        <translation>Nichts im State des Backends stammt von diesem Deployment; er bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>The path of a local backend must be absolute. With none, the state goes to the deployment&apos;s folder.</source>
        <translation>Der path eines lokalen Backends muss absolut sein. Ohne ihn kommt der State in den Ordner des Deployments.</translation>
    </message>
    <message>
        <source>%1 would be told to dial back to %2, which no other machine can reach, so nothing was applied.</source>
        <translation>%1 müsste sich bei %2 zurückmelden, was keine andere Maschine erreichen kann; daher wurde nichts angewendet.</translation>
    </message>
    <message>
        <source>The server&apos;s plan does not tell how many machines %1 has, so they cannot enrol. Set the workspace&apos;s execution mode to local.</source>
        <translation>Der Plan des Servers nennt nicht, wie viele Maschinen %1 hat, daher können sie sich nicht registrieren. Stellen Sie den Ausführungsmodus des Workspace auf local.</translation>
    </message>
    <message>
        <source>%1 gets new user data, but a machine runs that only at its first boot.</source>
        <translation>%1 erhält neue Benutzerdaten, doch eine Maschine führt diese nur beim ersten Start aus.</translation>
    </message>
    <message>
        <source>It was told to dial back to %1, which no other machine can reach.</source>
        <translation>Die Maschine sollte sich bei %1 zurückmelden, doch diese Adresse kann keine andere Maschine erreichen.</translation>
    </message>
    <message>
        <source>To have a new machine take its place, mend the cause, run this, and then resume:</source>
        <translation>Um sie durch eine neue Maschine zu ersetzen, beheben Sie die Ursache, führen Sie Folgendes aus und nehmen Sie den Lauf dann wieder auf:</translation>
    </message>
    <message>
        <source>The backend did not take the new state. It is kept here, and the next operation stores it before it plans. Mend the backend, and resume.</source>
        <translation>Das Backend hat den neuen State nicht angenommen. Er wird hier aufbewahrt, und die nächste Operation speichert ihn, bevor sie plant. Reparieren Sie das Backend und nehmen Sie den Lauf wieder auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; enables %2, which this machine does not run. Set %2_config.enable to false, or deploy through a Cloudify Manager.</source>
        <translation>„%1“ aktiviert %2, was dieser Rechner nicht ausführt. Setzen Sie %2_config.enable auf false oder stellen Sie über einen Cloudify Manager bereit.</translation>
    </message>
    <message>
        <source>The backend of &apos;%1&apos; has options, but no name.</source>
        <translation>Das backend von „%1“ hat options, aber keinen name.</translation>
    </message>
    <message>
        <source>The agent_timeout of &apos;%1&apos; must be a number of seconds.</source>
        <translation>Das agent_timeout von „%1“ muss eine Anzahl von Sekunden sein.</translation>
    </message>
    <message>
        <source>The server redirects to an address that is not https.</source>
        <translation>Der Server leitet auf eine Adresse ohne https weiter.</translation>
    </message>
    <message>
        <source>It is neither a folder, a zip or tar archive, nor a .tf or .tf.json file.</source>
        <translation>Es ist weder ein Ordner noch ein ZIP- oder TAR-Archiv noch eine .tf- oder .tf.json-Datei.</translation>
    </message>
    <message>
        <source>The flag var takes NAME=VALUE.</source>
        <translation>Das Flag var erwartet NAME=WERT.</translation>
    </message>
    <message>
        <source>The flag var sets &apos;%1&apos;, which is not a variable of the module.</source>
        <translation>Das Flag var setzt „%1“, was keine Variable des Moduls ist.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>The option %1 has no valid value. See &apos;ctx --help&apos;.</source>
        <translation>Die Option %1 hat keinen gültigen Wert. Siehe „ctx --help“.</translation>
    </message>
    <message>
        <source>Another operation has changed &apos;%1&apos; since this script read it, so it was not written. The script will be run again.</source>
        <translation>Eine andere Operation hat „%1“ geändert, seit dieses Skript es gelesen hat; daher wurde es nicht geschrieben. Das Skript wird erneut ausgeführt.</translation>
    </message>
    <message>
        <source>The folder &apos;%1&apos; cannot be given whole. %2</source>
        <translation>Der Ordner „%1“ kann nicht vollständig geliefert werden. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a file, not a folder. Use download-resource.</source>
        <translation>„%1“ ist eine Datei, kein Ordner. Verwenden Sie download-resource.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder, not a file. Use download-directory.</source>
        <translation>„%1“ ist ein Ordner, keine Datei. Verwenden Sie download-directory.</translation>
    </message>
    <message>
        <source>%1 is saved as %2, which its interpreter cannot read. Save it again as UTF-8.</source>
        <translation>%1 ist als %2 gespeichert, was sein Interpreter nicht lesen kann. Speichern Sie die Datei erneut als UTF-8.</translation>
    </message>
    <message>
        <source>it has not answered</source>
        <translation>er hat nicht geantwortet</translation>
    </message>
    <message>
        <source>It was put in the keyring, which is missing, is locked or has lost it. Unlock the keyring, or restore a backup.</source>
        <translation>Es wurde im Schlüsselbund abgelegt, der fehlt, gesperrt ist oder es verloren hat. Entsperren Sie den Schlüsselbund, oder stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; has changed since a runtime property took a part of it. Give it its earlier value for one run.</source>
        <translation>Das Secret „%1“ hat sich geändert, seit eine Laufzeiteigenschaft einen Teil davon übernommen hat. Geben Sie ihm für einen Lauf seinen früheren Wert.</translation>
    </message>
    <message>
        <source>a value of &apos;%1&apos; cannot be read</source>
        <translation>ein Wert von „%1“ ist nicht lesbar</translation>
    </message>
    <message>
        <source>a step of an execution is missing</source>
        <translation>ein Schritt einer Ausführung fehlt</translation>
    </message>
    <message>
        <source>There is nothing to back up in %1. Is CYANO_HOME right?</source>
        <translation>In %1 gibt es nichts zu sichern. Stimmt CYANO_HOME?</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is running. Back up once it has ended.</source>
        <translation>Das Deployment „%1“ läuft gerade. Sichern Sie, sobald der Lauf beendet ist.</translation>
    </message>
    <message>
        <source>A backup cannot be inside the state folder %1.</source>
        <translation>Eine Sicherung darf nicht im Zustandsordner %1 liegen.</translation>
    </message>
    <message>
        <source>%1 cannot be created. Name a new folder, inside one that exists.</source>
        <translation>%1 kann nicht erstellt werden. Geben Sie einen neuen Ordner in einem vorhandenen an.</translation>
    </message>
    <message>
        <source>The backup was made, but these deployments are not whole in it:
%1</source>
        <translation>Die Sicherung wurde erstellt, aber diese Deployments sind darin unvollständig:
%1</translation>
    </message>
    <message>
        <source>%1 is not a whole backup made by &apos;cyano backup create&apos;.</source>
        <translation>%1 ist keine vollständige Sicherung von „cyano backup create“.</translation>
    </message>
    <message>
        <source>The state folder %1 is in use, and was left as it is. Move it away, or set CYANO_HOME to a new folder.</source>
        <translation>Der Zustandsordner %1 wird verwendet und blieb unverändert. Verschieben Sie ihn, oder setzen Sie CYANO_HOME auf einen neuen Ordner.</translation>
    </message>
    <message>
        <source>The store in the backup %1 is missing or damaged, so nothing was restored.</source>
        <translation>Der Speicher in der Sicherung %1 fehlt oder ist beschädigt; daher wurde nichts wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup was restored, but these deployments are not whole in it:
%1</source>
        <translation>Die Sicherung wurde wiederhergestellt, aber diese Deployments sind darin unvollständig:
%1</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is running in the state folder of which this one is a copy.</source>
        <translation>Das Deployment „%1“ läuft in dem Zustandsordner, von dem dieser eine Kopie ist.</translation>
    </message>
    <message>
        <source>The work folder of &apos;%1&apos; may hold secrets, which cannot be taken out. %2 Then remove it with &apos;cyano deployments delete %1&apos;, or add --force to keep the folder as it is.</source>
        <translation>Der Arbeitsordner von „%1“ kann Secrets enthalten, die sich nicht entfernen lassen. %2 Entfernen Sie es danach mit „cyano deployments delete %1“, oder geben Sie --force an, um den Ordner unverändert zu behalten.</translation>
    </message>
    <message>
        <source>Terraform does not find %1 with %2. They were last found with %3, so nothing was done.</source>
        <translation>Terraform findet %1 mit %2 nicht. Zuletzt wurden sie mit %3 gefunden; daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>The server&apos;s plan cannot be read, so nothing was applied.</source>
        <translation>Der Plan des Servers kann nicht gelesen werden; daher wurde nichts angewendet.</translation>
    </message>
    <message>
        <source>The name of its entry &apos;%1&apos; is not UTF-8.</source>
        <translation>Der Name des Eintrags „%1“ ist kein UTF-8.</translation>
    </message>
    <message>
        <source>It would hold your whole home folder. Move the blueprint to a folder of its own.</source>
        <translation>Es würde Ihren ganzen persönlichen Ordner enthalten. Verschieben Sie den Blueprint in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>allow_reinstall is false, but only reinstalling can heal %1.</source>
        <translation>allow_reinstall ist false, aber nur eine Neuinstallation kann Folgendes reparieren: %1.</translation>
    </message>
    <message>
        <source>These instances are still not started and linked: %1. Run the install workflow to finish them.</source>
        <translation>Diese Instanzen sind noch nicht gestartet und verbunden: %1. Führen Sie den Workflow install aus, um sie fertigzustellen.</translation>
    </message>
    <message>
        <source>%1 could not be healed, and was left as it is. Mend the cause and heal again, or set force_reinstall to true to destroy all of its resources and make them again.</source>
        <translation>%1 konnte nicht geheilt werden und blieb unverändert. Beheben Sie die Ursache und heilen Sie erneut, oder setzen Sie force_reinstall auf true, um alle Ressourcen zu zerstören und neu zu erstellen.</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; is not a list. Write it as [first, second].</source>
        <translation>Der Parameter „%1“ ist keine Liste. Schreiben Sie ihn als [erstes, zweites].</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; is empty, or has an item that is not a name. Name what you mean, or leave the parameter out.</source>
        <translation>Der Parameter „%1“ ist leer oder hat einen Eintrag, der kein Name ist. Nennen Sie, was Sie meinen, oder lassen Sie den Parameter weg.</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be one name, and cannot be empty.</source>
        <translation>Der Parameter „%1“ muss ein einzelner Name sein und darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; must be true or false.</source>
        <translation>Der Parameter „%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>The parameter &apos;delta&apos; is too large.</source>
        <translation>Der Parameter „delta“ ist zu groß.</translation>
    </message>
    <message>
        <source>On &apos;%1&apos;, the operation &apos;%2&apos; could be any of these: %3.</source>
        <translation>Bei „%1“ könnte die Operation „%2“ jede von diesen sein: %3.</translation>
    </message>
    <message>
        <source>No node has the operation &apos;%1&apos;. Did you mean &apos;%2&apos;?</source>
        <translation>Kein Knoten hat die Operation „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>None of the chosen instances has the operation &apos;%1&apos;, so nothing runs.</source>
        <translation>Keine der gewählten Instanzen hat die Operation „%1“, daher läuft nichts.</translation>
    </message>
    <message>
        <source>The delete of %1 began and did not succeed, so creating it now could leave two. First run uninstall with node_instance_ids=%1. If its create is safe to run again, give install create_again=true instead.</source>
        <translation>Das delete von %1 hat begonnen und ist nicht gelungen; es jetzt zu erstellen, könnte zwei hinterlassen. Führen Sie zuerst uninstall mit node_instance_ids=%1 aus. Wenn sein create gefahrlos erneut laufen kann, geben Sie install stattdessen create_again=true mit.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 is indented further. If they belong together, indent them alike.</source>
        <translation>„%1“ in Zeile %2 ist weiter eingerückt. Wenn beide zusammengehören, rücken Sie sie gleich weit ein.</translation>
    </message>
    <message>
        <source>The value was left as it is. %1</source>
        <translation>Der Wert wurde nicht verändert. %1</translation>
    </message>
    <message>
        <source>An import cannot be read, so what it uses is not known. Mend %1 first.</source>
        <translation>Ein Import kann nicht gelesen werden, daher ist nicht bekannt, was er verwendet. Korrigieren Sie zuerst %1.</translation>
    </message>
    <message>
        <source>The keyring is missing or locked. Start or unlock one, and try again.</source>
        <translation>Der Schlüsselbund fehlt oder ist gesperrt. Starten oder entsperren Sie einen und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Name one of these agents: %1.</source>
        <translation>Nennen Sie einen dieser Agenten: %1.</translation>
    </message>
    <message>
        <source>No agent dials back, so there is nothing to move.</source>
        <translation>Kein Agent meldet sich zurück, daher gibt es nichts umzustellen.</translation>
    </message>
    <message>
        <source>No other machine is dialling back as &apos;%1&apos;.</source>
        <translation>Keine andere Maschine meldet sich als „%1“ zurück.</translation>
    </message>
    <message>
        <source>Agents that dial another address: %1. &apos;cyano agents move&apos; moves them.</source>
        <translation>Agenten, die eine andere Adresse anwählen: %1. „cyano agents move“ stellt sie um.</translation>
    </message>
    <message>
        <source>Accept another host key or machine, as after rebuilding the host.</source>
        <translation>Einen anderen Hostschlüssel oder Rechner akzeptieren, etwa nach dem Neuaufsetzen des Hosts.</translation>
    </message>
    <message>
        <source>Show the end of an agent&apos;s own log.</source>
        <translation>Das Ende des eigenen Protokolls eines Agenten anzeigen.</translation>
    </message>
    <message>
        <source>Log in to an agent&apos;s host, or run a command there.</source>
        <translation>Am Host eines Agenten anmelden oder dort einen Befehl ausführen.</translation>
    </message>
    <message>
        <source>Let a refused machine take the place of a host that was moved or restored.</source>
        <translation>Eine abgewiesene Maschine an die Stelle eines verschobenen oder wiederhergestellten Hosts treten lassen.</translation>
    </message>
    <message>
        <source>The machine&apos;s address, if several are refused.</source>
        <translation>Die Adresse der Maschine, falls mehrere abgewiesen werden.</translation>
    </message>
    <message>
        <source>Have agents dial back to the address that is now set.</source>
        <translation>Agenten auf die jetzt eingestellte Rückmeldeadresse umstellen.</translation>
    </message>
    <message>
        <source>Show how two blueprints differ in meaning.</source>
        <translation>Zeigt, worin sich zwei Blueprints inhaltlich unterscheiden.</translation>
    </message>
    <message>
        <source>The same as --format json.</source>
        <translation>Dasselbe wie --format json.</translation>
    </message>
    <message>
        <source>This run uses the deployment&apos;s copy of the files, which lacks your edits to %1.</source>
        <translation>Dieser Lauf verwendet die Kopie der Dateien im Deployment, der Ihre Änderungen an %1 fehlen.</translation>
    </message>
    <message>
        <source>To use them: %1 --reload</source>
        <translation>Um sie zu verwenden: %1 --reload</translation>
    </message>
    <message>
        <source>After editing a script: %1 --reload</source>
        <translation>Nach dem Bearbeiten eines Skripts: %1 --reload</translation>
    </message>
    <message>
        <source>To use them, resume with --reload.</source>
        <translation>Um sie zu verwenden, setzen Sie mit --reload fort.</translation>
    </message>
    <message>
        <source>The execution is cancelled.</source>
        <translation>Die Ausführung ist abgebrochen.</translation>
    </message>
    <message>
        <source>Use the scripts and other files that are in the blueprint&apos;s folder now.</source>
        <translation>Die Skripte und anderen Dateien verwenden, die jetzt im Ordner des Blueprints liegen.</translation>
    </message>
    <message>
        <source>A revision is a whole number from 1 up.</source>
        <translation>Eine Revision ist eine ganze Zahl ab 1.</translation>
    </message>
    <message>
        <source>Give either -b or --to-revision, not both.</source>
        <translation>Geben Sie entweder -b oder --to-revision an, nicht beides.</translation>
    </message>
    <message>
        <source>Give either --preview or --dry-run, not both.</source>
        <translation>Geben Sie entweder --preview oder --dry-run an, nicht beides.</translation>
    </message>
    <message>
        <source>This update destroys what is listed above. Type &apos;yes&apos; to go on:</source>
        <translation>Diese Aktualisierung zerstört, was oben aufgeführt ist. Geben Sie „yes“ ein, um fortzufahren:</translation>
    </message>
    <message>
        <source>The manager may do what the warnings above say. Type &apos;yes&apos; to go on:</source>
        <translation>Der Manager tut womöglich, was die Warnungen oben sagen. Geben Sie „yes“ ein, um fortzufahren:</translation>
    </message>
    <message>
        <source>Fingerprint: %1</source>
        <translation>Fingerabdruck: %1</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The new blueprint&apos;s file. Default: the one that the latest revision came from.</source>
        <translation>Die Datei des neuen Blueprints. Standard: die, aus der die neueste Revision stammt.</translation>
    </message>
    <message>
        <source>Let an input that was given go back to its default.</source>
        <translation>Eine angegebene Eingabe auf ihren Standardwert zurücksetzen.</translation>
    </message>
    <message>
        <source>Return to the blueprint, files and inputs of an earlier revision.</source>
        <translation>Zu Blueprint, Dateien und Eingaben einer früheren Revision zurückkehren.</translation>
    </message>
    <message>
        <source>Show what would happen. Run only check_drift, and change nothing.</source>
        <translation>Zeigen, was geschehen würde. Nur check_drift ausführen und nichts ändern.</translation>
    </message>
    <message>
        <source>Go ahead only if it does just what the preview with this fingerprint listed.</source>
        <translation>Nur fortfahren, wenn genau das geschieht, was die Vorschau mit diesem Fingerabdruck aufgeführt hat.</translation>
    </message>
    <message>
        <source>On a terminal, do not ask before destroying anything.</source>
        <translation>Im Terminal nicht nachfragen, bevor etwas zerstört wird.</translation>
    </message>
    <message>
        <source>Leave new instances and links for a later install or update.</source>
        <translation>Neue Instanzen und Verknüpfungen einer späteren Installation oder Aktualisierung überlassen.</translation>
    </message>
    <message>
        <source>Forget what is removed, without uninstalling it.</source>
        <translation>Entferntes vergessen, ohne es zu deinstallieren.</translation>
    </message>
    <message>
        <source>Leave what would be replaced as it is, for a later update.</source>
        <translation>Was ersetzt würde, für eine spätere Aktualisierung unverändert lassen.</translation>
    </message>
    <message>
        <source>Replace this instance, changed or not.</source>
        <translation>Diese Instanz ersetzen, ob geändert oder nicht.</translation>
    </message>
    <message>
        <source>Replace what would be updated in place.</source>
        <translation>Ersetzen, was an Ort und Stelle aktualisiert würde.</translation>
    </message>
    <message>
        <source>Run no check_status or heal before an update in place.</source>
        <translation>Vor einer Aktualisierung an Ort und Stelle weder check_status noch heal ausführen.</translation>
    </message>
    <message>
        <source>Bring a deployment in line with a changed blueprint or changed inputs.</source>
        <translation>Ein Deployment an einen geänderten Blueprint oder geänderte Eingaben angleichen.</translation>
    </message>
    <message>
        <source>List a deployment&apos;s revisions, or compare one with another or with the latest.</source>
        <translation>Die Revisionen eines Deployments auflisten oder eine mit einer anderen oder der neuesten vergleichen.</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>link %1</source>
        <translation>%1 verknüpfen</translation>
    </message>
    <message>
        <source>unlink %1</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Instances: %1 to add, %2 to update in place, %3 to replace, %4 to remove.</source>
        <translation>Instanzen: %1 hinzuzufügen, %2 an Ort und Stelle zu aktualisieren, %3 zu ersetzen, %4 zu entfernen.</translation>
    </message>
    <message>
        <source>%1 stays as it was built, until an update replaces it.</source>
        <translation>%1 bleibt, wie es gebaut wurde, bis eine Aktualisierung es ersetzt.</translation>
    </message>
    <message>
        <source>Other differences, which by themselves run nothing:</source>
        <translation>Weitere Unterschiede, die für sich genommen nichts ausführen:</translation>
    </message>
    <message>
        <source>The deployment is not installed, so the update only stores the new revision.</source>
        <translation>Das Deployment ist nicht installiert, daher speichert die Aktualisierung nur die neue Revision.</translation>
    </message>
    <message>
        <source>No instance changes.</source>
        <translation>Keine Instanz ändert sich.</translation>
    </message>
    <message>
        <source>Show how the blueprint differs from this older one.</source>
        <translation>Zeigen, wie sich der Blueprint von diesem älteren unterscheidet.</translation>
    </message>
    <message>
        <source>--compare needs exactly one FILE, the newer blueprint.</source>
        <translation>--compare braucht genau ein FILE, den neueren Blueprint.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>Capabilities</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>The two blueprints mean the same.</source>
        <translation>Die beiden Blueprints bedeuten dasselbe.</translation>
    </message>
    <message>
        <source>Git is not installed. Install it, or compare with another file.</source>
        <translation>Git ist nicht installiert. Installieren Sie es, oder vergleichen Sie mit einer anderen Datei.</translation>
    </message>
    <message>
        <source>The last commit cannot be read. %1</source>
        <translation>Der letzte Commit kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1 is not in a git repository. Compare it with another file.</source>
        <translation>%1 liegt in keinem Git-Repository. Vergleichen Sie die Datei mit einer anderen.</translation>
    </message>
    <message>
        <source>%1 is not in the last commit, so there is nothing to compare it with.</source>
        <translation>%1 ist nicht im letzten Commit enthalten, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>An update is not started like other workflows.</source>
        <translation>Eine Aktualisierung wird nicht wie andere Workflows gestartet.</translation>
    </message>
    <message>
        <source>Use &apos;cyano deployments update %1&apos;.</source>
        <translation>Verwenden Sie „cyano deployments update %1“.</translation>
    </message>
    <message>
        <source>What it started may still be running.</source>
        <translation>Was sie gestartet hat, läuft möglicherweise noch.</translation>
    </message>
    <message>
        <source>Stopping what an earlier runner left on its host</source>
        <translation>Was ein früherer Runner auf dem Host hinterlassen hat, wird gestoppt</translation>
    </message>
    <message>
        <source>Its secrets could not be read in time.</source>
        <translation>Die Secrets konnten nicht rechtzeitig gelesen werden.</translation>
    </message>
    <message>
        <source>It has up to %1 s to stop safely.</source>
        <translation>Sie hat bis zu %1 s Zeit, um sicher anzuhalten.</translation>
    </message>
    <message>
        <source>It could not be told to stop, and may still be running on its host. %1</source>
        <translation>Die Operation konnte nicht zum Stoppen aufgefordert werden und läuft möglicherweise noch auf ihrem Host. %1</translation>
    </message>
    <message>
        <source>It was told to stop, but did not end. %1</source>
        <translation>Sie wurde zum Anhalten aufgefordert, hat aber nicht geendet. %1</translation>
    </message>
    <message>
        <source>Nothing was reloaded. %1</source>
        <translation>Es wurde nichts neu geladen. %1</translation>
    </message>
    <message>
        <source>The deployment has changed while its folder was being read. Try again.</source>
        <translation>Das Deployment hat sich geändert, während sein Ordner gelesen wurde. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Another machine has this agent&apos;s credential, and is refused: %1. If it is a copy of the host&apos;s disk, remove the agent from it. If the host was really moved or restored, run &apos;cyano agents accept&apos;.</source>
        <translation>Eine andere Maschine hat die Zugangsdaten dieses Agenten und wird abgewiesen: %1. Ist sie eine Kopie des Datenträgers des Hosts, entfernen Sie den Agenten von ihr. Wurde der Host wirklich verschoben oder wiederhergestellt, führen Sie „cyano agents accept“ aus.</translation>
    </message>
    <message>
        <source>It is damaged. Restore it from a backup.</source>
        <translation>Die Datei ist beschädigt. Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>An older Cyanotype is still running a workflow on &apos;%1&apos;, so the store cannot be upgraded yet. Wait for that run to end, or end its process, %2, and then resume it.</source>
        <translation>Ein älteres Cyanotype führt noch einen Workflow auf „%1“ aus, daher kann der Speicher noch nicht aktualisiert werden. Warten Sie auf das Ende dieses Laufs, oder beenden Sie seinen Prozess %2 und setzen Sie ihn dann fort.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no revision %2.</source>
        <translation>Das Deployment „%1“ hat keine Revision %2.</translation>
    </message>
    <message>
        <source>The workflow asked for a link from %1 to %2, which does not exist.</source>
        <translation>Der Workflow hat eine Verbindung von %1 zu %2 verlangt, die es nicht gibt.</translation>
    </message>
    <message>
        <source>The workflow asked for the operation %1, which %2 does not have.</source>
        <translation>Der Workflow hat die Operation %1 verlangt, die %2 nicht hat.</translation>
    </message>
    <message>
        <source>The workflow&apos;s tasks wait for each other in a circle, or for one that does not exist.</source>
        <translation>Die Aufgaben des Workflows warten im Kreis aufeinander oder auf eine, die es nicht gibt.</translation>
    </message>
    <message>
        <source>The update would no longer do just what its preview listed, so no instance was changed. Preview it again.</source>
        <translation>Die Aktualisierung würde nicht mehr genau das tun, was ihre Vorschau aufgeführt hat, daher wurde keine Instanz geändert. Erstellen Sie die Vorschau erneut.</translation>
    </message>
    <message>
        <source>An update has left %1 on revision %2, while revision %3 is in force. First finish it with &apos;cyano deployments update&apos;, or go back with its --to-revision.</source>
        <translation>Eine Aktualisierung hat %1 auf Revision %2 gelassen, während Revision %3 gilt. Schließen Sie sie zuerst mit „cyano deployments update“ ab, oder kehren Sie mit dessen --to-revision zurück.</translation>
    </message>
    <message>
        <source>It depends on %1, which is made again.</source>
        <translation>Es hängt von %1 ab, das neu erstellt wird.</translation>
    </message>
    <message>
        <source>It is now related to %1.</source>
        <translation>Es steht jetzt in Beziehung zu %1.</translation>
    </message>
    <message>
        <source>It is no longer related to %1.</source>
        <translation>Es steht nicht mehr in Beziehung zu %1.</translation>
    </message>
    <message>
        <source>%1 cannot change its container or host without being replaced. Update without --skip-reinstall.</source>
        <translation>%1 kann seinen Container oder Host nicht wechseln, ohne ersetzt zu werden. Aktualisieren Sie ohne --skip-reinstall.</translation>
    </message>
    <message>
        <source>The new blueprint does not have this node.</source>
        <translation>Der neue Blueprint hat diesen Knoten nicht.</translation>
    </message>
    <message>
        <source>It is forgotten without being uninstalled, so what it made stays behind.</source>
        <translation>Sie wird vergessen, ohne deinstalliert zu werden; was sie erstellt hat, bleibt also zurück.</translation>
    </message>
    <message>
        <source>Its container %1 is replaced.</source>
        <translation>Ihr Container %1 wird ersetzt.</translation>
    </message>
    <message>
        <source>Its target is removed.</source>
        <translation>Ihr Ziel wird entfernt.</translation>
    </message>
    <message>
        <source>Its target is replaced.</source>
        <translation>Ihr Ziel wird ersetzt.</translation>
    </message>
    <message>
        <source>The new blueprint does not have this link.</source>
        <translation>Der neue Blueprint hat diese Verknüpfung nicht.</translation>
    </message>
    <message>
        <source>The relationship changes.</source>
        <translation>Die Beziehung ändert sich.</translation>
    </message>
    <message>
        <source>Its install did not finish.</source>
        <translation>Ihre Installation wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Sie ist nicht installiert.</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>Sie ist neu.</translation>
    </message>
    <message>
        <source>The link is new.</source>
        <translation>Die Verknüpfung ist neu.</translation>
    </message>
    <message>
        <source>Its check_drift reports a difference.</source>
        <translation>Ihr check_drift meldet eine Abweichung.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be installed, because its container &apos;%2&apos; would be skipped. Update without --skip-install and --skip-reinstall.</source>
        <translation>„%1“ kann nicht installiert werden, weil sein Container „%2“ übersprungen würde. Aktualisieren Sie ohne --skip-install und --skip-reinstall.</translation>
    </message>
    <message>
        <source>An earlier update of it did not finish.</source>
        <translation>Eine frühere Aktualisierung wurde bei ihr nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Changed: %1.</source>
        <translation>Geändert: %1.</translation>
    </message>
    <message>
        <source>It is on the list to reinstall.</source>
        <translation>Sie steht auf der Liste zur Neuinstallation.</translation>
    </message>
    <message>
        <source>Its type changes.</source>
        <translation>Ihr Typ ändert sich.</translation>
    </message>
    <message>
        <source>Its container or host changes.</source>
        <translation>Ihr Container oder Host ändert sich.</translation>
    </message>
    <message>
        <source>It has no update operation.</source>
        <translation>Sie hat keine Operation update.</translation>
    </message>
    <message>
        <source>A reinstall is forced.</source>
        <translation>Eine Neuinstallation wird erzwungen.</translation>
    </message>
    <message>
        <source>This host is deleted, and all the data on its disks is lost.</source>
        <translation>Dieser Host wird gelöscht, und alle Daten auf seinen Datenträgern gehen verloren.</translation>
    </message>
    <message>
        <source>All of its resources are destroyed, and the data in them is lost.</source>
        <translation>Alle ihre Ressourcen werden zerstört, und die Daten darin gehen verloren.</translation>
    </message>
    <message>
        <source>It is deleted, and all the data in it is lost.</source>
        <translation>Sie wird gelöscht, und alle Daten darin gehen verloren.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; has no service, which needs systemd and either sudo without a password or lingering. It will not start with its host, and on a host with KillUserProcesses it ends at logout, as do the daemons that scripts start.</source>
        <translation>Der Agent von „%1“ hat keinen Dienst; dafür braucht es systemd und entweder sudo ohne Passwort oder Lingering. Er startet nicht mit seinem Host, und auf einem Host mit KillUserProcesses endet er bei der Abmeldung, ebenso die von Skripten gestarteten Daemons.</translation>
    </message>
    <message>
        <source>Run this on its host: %1</source>
        <translation>Führen Sie dies auf seinem Host aus: %1</translation>
    </message>
    <message>
        <source>Run this on %1: %2</source>
        <translation>Führen Sie dies auf %1 aus: %2</translation>
    </message>
    <message>
        <source>Run this on %1 as %2: %3</source>
        <translation>Führen Sie dies auf %1 als %2 aus: %3</translation>
    </message>
    <message>
        <source>It does not answer, and there is no login for its host.</source>
        <translation>Er antwortet nicht, und es gibt keine Anmeldung für seinen Host.</translation>
    </message>
    <message>
        <source>Its user may not stop the service, so the agent of &apos;%1&apos; keeps running until it is removed.</source>
        <translation>Sein Benutzer darf den Dienst nicht stoppen, daher läuft der Agent von &apos;%1&apos; weiter, bis er entfernt wird.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is too old to show its log. &apos;cyano agents reinstall&apos; updates it.</source>
        <translation>Der Agent von „%1“ ist zu alt, um sein Protokoll zu zeigen. „cyano agents reinstall“ aktualisiert ihn.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is not connected, and there is no login for its host. Its log is the file &apos;log&apos; in its folder there.</source>
        <translation>Der Agent von „%1“ ist nicht verbunden, und für seinen Host gibt es keine Anmeldung. Sein Protokoll ist dort die Datei „log“ in seinem Ordner.</translation>
    </message>
    <message>
        <source>The log of &apos;%1&apos; cannot be read. %2</source>
        <translation>Das Protokoll von „%1“ kann nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a Windows host, which is reached by WinRM and not by SSH.</source>
        <translation>„%1“ ist ein Windows-Host, der über WinRM und nicht über SSH erreicht wird.</translation>
    </message>
    <message>
        <source>There is no login for &apos;%1&apos;. Its agent dials back, and its agent_config gives no address, user and key or password.</source>
        <translation>Für „%1“ gibt es keine Anmeldung. Sein Agent meldet sich zurück, und seine agent_config nennt nicht Adresse, Benutzer und Schlüssel oder Passwort.</translation>
    </message>
    <message>
        <source>Waiting for cloud-init to finish.</source>
        <translation>Warten auf das Ende von cloud-init.</translation>
    </message>
    <message>
        <source>cloud-init reported an error on &apos;%1&apos;. See /var/log/cloud-init-output.log there.</source>
        <translation>cloud-init hat auf „%1“ einen Fehler gemeldet. Sehen Sie dort in /var/log/cloud-init-output.log nach.</translation>
    </message>
    <message>
        <source>cloud-init has not finished on &apos;%1&apos; in %2 s, so the install goes on beside it. agent_config.extra.cloud_init_timeout sets that time.</source>
        <translation>cloud-init ist auf „%1“ nach %2 s nicht fertig, daher läuft die Installation daneben weiter. agent_config.extra.cloud_init_timeout legt diese Zeit fest.</translation>
    </message>
    <message>
        <source>Or, if the host reaches this machine at %1:
%2</source>
        <translation>Oder, falls der Host diesen Rechner unter %1 erreicht:
%2</translation>
    </message>
    <message>
        <source>This is not the machine that the agent was installed on, so check where its address leads. If the host was rebuilt, &apos;cyano agents reinstall --accept-host-key&apos; trusts the new one.</source>
        <translation>Dies ist nicht der Rechner, auf dem der Agent installiert wurde. Prüfen Sie, wohin seine Adresse führt. Wurde der Host neu aufgesetzt, vertraut &apos;cyano agents reinstall --accept-host-key&apos; dem neuen.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not reinstalled. %2</source>
        <translation>Der Agent von &apos;%1&apos; wurde nicht neu installiert. %2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; does not dial back, so there is nothing to move.</source>
        <translation>Der Agent von „%1“ meldet sich nicht zurück, daher gibt es nichts umzustellen.</translation>
    </message>
    <message>
        <source>There is no address to move to. Set one with &apos;cyano agents address&apos;.</source>
        <translation>Es gibt keine Adresse, auf die umgestellt werden könnte. Legen Sie eine mit „cyano agents address“ fest.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; cannot reach %2, so it keeps its present address. Check the route and the firewalls between them.</source>
        <translation>Der Agent von „%1“ erreicht %2 nicht und behält daher seine bisherige Adresse. Prüfen Sie die Route und die Firewalls dazwischen.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; does not answer, and there is no login for its host, so it must be moved by hand.</source>
        <translation>Der Agent von &apos;%1&apos; antwortet nicht, und es gibt keine Anmeldung für seinen Host. Er muss daher von Hand umgestellt werden.</translation>
    </message>
    <message>
        <source>An operation is running on &apos;%1&apos;: %2. Wait for it, or stop it with &apos;cyano executions cancel --kill&apos;, and then accept the machine.</source>
        <translation>Auf &apos;%1&apos; läuft eine Operation: %2. Warten Sie auf ihr Ende oder stoppen Sie sie mit &apos;cyano executions cancel --kill&apos;, und akzeptieren Sie dann den Rechner.</translation>
    </message>
    <message>
        <source>Its unit %1 is still there, and does nothing. Root can disable and delete it.</source>
        <translation>Seine Unit %1 ist noch vorhanden und tut nichts. Root kann sie deaktivieren und löschen.</translation>
    </message>
    <message>
        <source>Lingering, which was turned on for it, is still on. Unless other services need it, run &apos;loginctl disable-linger %1&apos; there.</source>
        <translation>Das für ihn eingeschaltete Lingering ist noch aktiv. Führen Sie dort „loginctl disable-linger %1“ aus, sofern kein anderer Dienst es braucht.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was removed. %2</source>
        <translation>Der Agent von „%1“ wurde entfernt. %2</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not found on its host. If another user installed it, its folder and its service are still there.</source>
        <translation>Der Agent von &apos;%1&apos; wurde auf seinem Host nicht gefunden. Hat ihn ein anderer Benutzer installiert, sind sein Ordner und sein Dienst noch dort.</translation>
    </message>
    <message>
        <source>Its folder, its service and the agent itself stay until they are removed by hand.</source>
        <translation>Sein Ordner, sein Dienst und der Agent selbst bleiben, bis sie von Hand entfernt werden.</translation>
    </message>
    <message>
        <source>It is not tried again until you validate it, since rejected logins lock the account.</source>
        <translation>Es wird erst wieder versucht, wenn Sie ihn prüfen, da abgelehnte Anmeldungen das Konto sperren.</translation>
    </message>
    <message>
        <source>%1 may still be running on &apos;%2&apos;, which did not confirm that it has ended.</source>
        <translation>%1 läuft möglicherweise noch auf „%2“; der Host hat das Ende nicht bestätigt.</translation>
    </message>
    <message>
        <source>%1 asked for a reboot, but &apos;%2&apos; has not gone down in %3 s.</source>
        <translation>%1 hat einen Neustart verlangt, aber „%2“ ist in %3 s nicht heruntergefahren.</translation>
    </message>
    <message>
        <source>Its agent answers, but has not taken up the operation in %1 s. &apos;cyano agents logs&apos; may say why.</source>
        <translation>Sein Agent antwortet, hat die Operation aber in %1 s nicht übernommen. „cyano agents logs“ nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not come back from the reboot that %2 asked for. %3 Resume the execution when it is up, and consider a longer reconnect_timeout.</source>
        <translation>„%1“ ist vom Neustart, den %2 verlangt hat, nicht zurückgekehrt. %3 Setzen Sie die Ausführung fort, sobald der Host läuft, und erwägen Sie ein längeres reconnect_timeout.</translation>
    </message>
    <message>
        <source>%1 was not started on &apos;%2&apos;. %3</source>
        <translation>%1 wurde auf &apos;%2&apos; nicht gestartet. %3</translation>
    </message>
    <message>
        <source>The connection to &apos;%1&apos; was lost while %2 ran. %3 If it is still running, its host will soon end it.</source>
        <translation>Die Verbindung zu „%1“ ging verloren, während %2 lief. %3 Falls es noch läuft, beendet sein Host es bald.</translation>
    </message>
    <message>
        <source>These processes could not be ended, and are still running on &apos;%1&apos;: %2. End them there as root.</source>
        <translation>Diese Prozesse konnten nicht beendet werden und laufen noch auf „%1“: %2. Beenden Sie sie dort als root.</translation>
    </message>
    <message>
        <source>These processes on &apos;%1&apos; were started through su, sudo or runuser while it ran, and may be its own: %2. If so, end them there as root.</source>
        <translation>Diese Prozesse auf &apos;%1&apos; wurden über su, sudo oder runuser gestartet, während das Skript lief, und gehören möglicherweise dazu: %2. Falls ja, beenden Sie sie dort als root.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be rebooted. Its user needs sudo without a password, or else give &apos;ctx reboot&apos; a command.</source>
        <translation>„%1“ konnte nicht neu gestartet werden. Sein Benutzer braucht sudo ohne Passwort; oder geben Sie „ctx reboot“ einen Befehl mit.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could not be rebooted, because the command for that exited with status %2.</source>
        <translation>&apos;%1&apos; konnte nicht neu gestartet werden, weil der Befehl dafür mit Status %2 endete.</translation>
    </message>
    <message>
        <source>%1 was not started, because a script of an interrupted run is in the way.</source>
        <translation>%1 wurde nicht gestartet, weil noch ein Skript eines unterbrochenen Laufs läuft.</translation>
    </message>
    <message>
        <source>%1 cannot go on, because the agent&apos;s files on &apos;%2&apos; were deleted. It may have done part of its work.</source>
        <translation>%1 kann nicht fortfahren, weil die Dateien des Agenten auf „%2“ gelöscht wurden. Ein Teil der Arbeit ist möglicherweise erledigt.</translation>
    </message>
    <message>
        <source>%1 cannot go on, because the disk that holds %2 on &apos;%3&apos; is full. Make room there, or choose another folder with %4.</source>
        <translation>%1 kann nicht fortfahren, weil der Datenträger mit %2 auf „%3“ voll ist. Schaffen Sie dort Platz oder wählen Sie mit %4 einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot go on, because %2 on &apos;%3&apos; cannot be written (%4). Repair that, or choose another folder with %5.</source>
        <translation>%1 kann nicht fortfahren, weil %2 auf „%3“ nicht beschreibbar ist (%4). Beheben Sie das oder wählen Sie mit %5 einen anderen Ordner.</translation>
    </message>
    <message>
        <source>its disk may have been full</source>
        <translation>möglicherweise war der Datenträger voll</translation>
    </message>
    <message>
        <source>%1 cannot be run, because %2 on &apos;%3&apos; is mounted with noexec. Choose a folder that allows programs with %4.</source>
        <translation>%1 kann nicht ausgeführt werden, weil %2 auf „%3“ mit noexec eingehängt ist. Wählen Sie mit %4 einen Ordner, der Programme erlaubt.</translation>
    </message>
    <message>
        <source>%1 needs Python 3.8 or later, and &apos;%2&apos; has no Python.</source>
        <translation>%1 braucht Python 3.8 oder neuer, und „%2“ hat kein Python.</translation>
    </message>
    <message>
        <source>%1 needs Python 3.8 or later, and &apos;%2&apos; has Python %3.</source>
        <translation>%1 braucht Python 3.8 oder neuer, und „%2“ hat Python %3.</translation>
    </message>
    <message>
        <source>Install it in an earlier operation, or give its path as CYANO_PYTHON in %1.</source>
        <translation>Installieren Sie es in einer früheren Operation oder geben Sie seinen Pfad als CYANO_PYTHON in %1 an.</translation>
    </message>
    <message>
        <source>Other users cannot run this download, because %1 on &apos;%2&apos; is mounted with noexec.</source>
        <translation>Andere Benutzer können diesen Download nicht ausführen, weil %1 auf „%2“ mit noexec eingehängt ist.</translation>
    </message>
    <message>
        <source>Other users cannot read this download, because %1 on &apos;%2&apos; is full or cannot be written.</source>
        <translation>Andere Benutzer können diesen Download nicht lesen, weil %1 auf „%2“ voll oder nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>Name another folder as TMPDIR in %1.</source>
        <translation>Geben Sie in %1 einen anderen Ordner als TMPDIR an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has rebooted.</source>
        <translation>„%1“ wurde neu gestartet.</translation>
    </message>
    <message>
        <source>Rebooting &apos;%1&apos;.</source>
        <translation>„%1“ wird neu gestartet.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, the @ must be followed by an IP address of this machine, or by &apos;all&apos;.</source>
        <translation>In „%1“ muss auf das @ eine IP-Adresse dieses Rechners oder „all“ folgen.</translation>
    </message>
    <message>
        <source>%1 is a name, so say where to listen for it: write %2@ADDRESS with an address of this machine, or %2@all for every interface.</source>
        <translation>%1 ist ein Name. Geben Sie daher an, wo Verbindungen angenommen werden: %2@ADDRESS mit einer Adresse dieses Rechners oder %2@all für alle Schnittstellen.</translation>
    </message>
    <message>
        <source>Nothing listens for agents that dial %1, because this machine does not have the address %2. If its address has changed, set the new one with &apos;cyano agents address&apos;, and then run &apos;cyano agents move&apos;. If %1 is forwarded here, write %1@ADDRESS with an address of this machine.</source>
        <translation>Für Agenten, die %1 anwählen, werden keine Verbindungen angenommen, weil dieser Rechner die Adresse %2 nicht hat. Hat sich seine Adresse geändert, legen Sie die neue mit „cyano agents address“ fest und führen Sie dann „cyano agents move“ aus. Wird %1 hierher weitergeleitet, schreiben Sie %1@ADDRESS mit einer Adresse dieses Rechners.</translation>
    </message>
    <message>
        <source>%1 is not the machine that the agent of &apos;%2&apos; was installed on. Run the command on %3. If the host was rebuilt, &apos;cyano agents reinstall --accept-host-key&apos; lets another machine take its place.</source>
        <translation>%1 ist nicht der Rechner, auf dem der Agent von &apos;%2&apos; installiert wurde. Führen Sie den Befehl auf %3 aus. Wurde der Host neu aufgesetzt, lässt &apos;cyano agents reinstall --accept-host-key&apos; einen anderen Rechner an seine Stelle treten.</translation>
    </message>
    <message>
        <source>No machine at %1 has been refused in this agent&apos;s place.</source>
        <translation>Unter %1 wurde keine Maschine anstelle dieses Agenten abgewiesen.</translation>
    </message>
    <message>
        <source>Only a script that runs on a host can reboot it. This one runs on this machine.</source>
        <translation>Nur ein Skript, das auf einem Host läuft, kann ihn neu starten. Dieses läuft auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Write &apos;ctx reboot&apos;, or give it a whole command as one argument.</source>
        <translation>Schreiben Sie „ctx reboot“ oder geben Sie einen ganzen Befehl als ein Argument an.</translation>
    </message>
    <message>
        <source>These processes belong to another user, and are still running on this machine: %1. End them with sudo.</source>
        <translation>Diese Prozesse gehören einem anderen Benutzer und laufen noch auf diesem Rechner: %1. Beenden Sie sie mit sudo.</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec. Set TMPDIR and CYANO_HOME to folders that allow programs.</source>
        <translation>%1 ist mit noexec eingehängt. Setzen Sie TMPDIR und CYANO_HOME auf Ordner, die Programme erlauben.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; is not installed. %2 Mend that, and run &apos;cyano agents reinstall&apos;.</source>
        <translation>Der Agent von &apos;%1&apos; ist nicht installiert. %2 Beheben Sie das, und führen Sie &apos;cyano agents reinstall&apos; aus.</translation>
    </message>
    <message>
        <source>Updating the agent of &apos;%1&apos;.</source>
        <translation>Der Agent von „%1“ wird aktualisiert.</translation>
    </message>
    <message>
        <source>The agent of &apos;%1&apos; was not updated. %2</source>
        <translation>Der Agent von „%1“ wurde nicht aktualisiert. %2</translation>
    </message>
    <message>
        <source>Its private key is deleted, and what trusts only that key can no longer be logged in to.</source>
        <translation>Sein privater Schlüssel wird gelöscht. Wo nur diesem Schlüssel vertraut wird, ist keine Anmeldung mehr möglich.</translation>
    </message>
    <message>
        <source>Its address is given up, and the new one may differ.</source>
        <translation>Seine Adresse wird freigegeben, und die neue kann eine andere sein.</translation>
    </message>
    <message>
        <source>This is not the machine that the deployment logged in to before, so check where its address leads. To trust the new key, remove the host&apos;s line from %1.</source>
        <translation>Dies ist nicht der Rechner, bei dem sich das Deployment zuvor angemeldet hat. Prüfen Sie, wohin seine Adresse führt. Um dem neuen Schlüssel zu vertrauen, entfernen Sie die Zeile des Hosts aus %1.</translation>
    </message>
    <message>
        <source>Its login changes, and is checked. The resource stays as it is.</source>
        <translation>Seine Anmeldedaten ändern sich und werden geprüft. Die Ressource bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Its size can only grow in place.</source>
        <translation>Ohne Ersetzen kann seine Größe nur wachsen.</translation>
    </message>
    <message>
        <source>These cannot be changed in place: %1.</source>
        <translation>Dies lässt sich nicht ohne Ersetzen ändern: %1.</translation>
    </message>
    <message>
        <source>The resources that it is related to have changed.</source>
        <translation>Die Ressourcen, zu denen es in Beziehung steht, haben sich geändert.</translation>
    </message>
    <message>
        <source>The server restarts to take its new flavor.</source>
        <translation>Der Server startet neu, um seinen neuen Flavor zu übernehmen.</translation>
    </message>
    <message>
        <source>Changed the %1: %2.</source>
        <translation>%1 geändert: %2.</translation>
    </message>
    <message>
        <source>The %1 has %2 GB, and could not be given %3 GB.</source>
        <translation>%1 hat %2 GB und konnte nicht auf %3 GB gebracht werden.</translation>
    </message>
    <message>
        <source>Nova could not give the %1 the flavor %2.</source>
        <translation>Nova konnte %1 nicht den Flavor %2 geben.</translation>
    </message>
    <message>
        <source>Terraform or its providers may still be running, and its state may lack what they last did.</source>
        <translation>Terraform oder seine Provider laufen möglicherweise noch, und im Zustand kann fehlen, was sie zuletzt getan haben.</translation>
    </message>
    <message>
        <source>The backend lacks the state that an earlier run left in %1. Resume that run, or run refresh_terraform_resources, and then update.</source>
        <translation>Dem Backend fehlt der Zustand, den ein früherer Lauf in %1 hinterlassen hat. Setzen Sie diesen Lauf fort oder führen Sie refresh_terraform_resources aus, und aktualisieren Sie dann.</translation>
    </message>
    <message>
        <source>Terraform would destroy %1, which the preview did not list, so nothing was applied. Update again, without --skip-drift-check, to see the whole plan.</source>
        <translation>Terraform würde %1 zerstören, was die Vorschau nicht aufgeführt hat, daher wurde nichts angewendet. Aktualisieren Sie erneut ohne --skip-drift-check, um den ganzen Plan zu sehen.</translation>
    </message>
    <message>
        <source>Cyanotype cannot run deployments on this operating system. Use a Cloudify manager, or Cyanotype on Linux.</source>
        <translation>Cyanotype kann auf diesem Betriebssystem keine Deployments ausführen. Verwenden Sie einen Cloudify Manager oder Cyanotype unter Linux.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1.</source>
        <translation>Die Datei überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The server answered %1.</source>
        <translation>Der Server antwortete mit %1.</translation>
    </message>
    <message>
        <source>The server did not finish answering within %1 s.</source>
        <translation>Der Server hat nicht innerhalb von %1 s vollständig geantwortet.</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Only SSH offers a terminal.</source>
        <translation>Nur SSH bietet ein Terminal.</translation>
    </message>
    <message>
        <source>the key needs a passphrase. Give it, or add the key to ssh-agent.</source>
        <translation>Der Schlüssel braucht eine Passphrase. Geben Sie sie an, oder fügen Sie den Schlüssel zu ssh-agent hinzu.</translation>
    </message>
    <message>
        <source>the key was accepted, but the password was rejected.</source>
        <translation>Der Schlüssel wurde angenommen, aber das Passwort abgelehnt.</translation>
    </message>
    <message>
        <source>the key was accepted, but the host wants a password as well.</source>
        <translation>Der Schlüssel wurde angenommen, aber der Host verlangt zusätzlich ein Passwort.</translation>
    </message>
    <message>
        <source>These keys have a passphrase, and were not tried: %1. Add them with ssh-add.</source>
        <translation>Diese Schlüssel haben eine Passphrase und wurden nicht versucht: %1. Fügen Sie sie mit ssh-add hinzu.</translation>
    </message>
    <message>
        <source>no key or password is given, and neither ssh-agent nor ~/.ssh has a usable key.</source>
        <translation>Weder Schlüssel noch Passwort ist angegeben, und weder ssh-agent noch ~/.ssh hat einen brauchbaren Schlüssel.</translation>
    </message>
    <message>
        <source>&apos;ssh -G&apos; did not read the SSH configuration in time.</source>
        <translation>„ssh -G“ hat die SSH-Konfiguration nicht rechtzeitig gelesen.</translation>
    </message>
    <message>
        <source>&apos;ssh -G&apos; cannot read the SSH configuration: %1</source>
        <translation>„ssh -G“ kann die SSH-Konfiguration nicht lesen: %1</translation>
    </message>
    <message>
        <source>That is neither a host&apos;s name nor an address.</source>
        <translation>Das ist weder ein Hostname noch eine Adresse.</translation>
    </message>
    <message>
        <source>Its ProxyCommand needs ProxyUseFdpass, which is not supported.</source>
        <translation>Sein ProxyCommand braucht ProxyUseFdpass, das nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>The user&apos;s name is not safe to put in its ProxyCommand.</source>
        <translation>Der Benutzername kann nicht gefahrlos in seinen ProxyCommand eingesetzt werden.</translation>
    </message>
    <message>
        <source>its host key %1 is revoked at %2. Give the host a new key.</source>
        <translation>Sein Hostschlüssel %1 ist in %2 widerrufen. Geben Sie dem Host einen neuen Schlüssel.</translation>
    </message>
    <message>
        <source>its host key %1 is not the one at %2. Either the host was replaced, or another is posing as it. If it was replaced, run: %3</source>
        <translation>Sein Hostschlüssel %1 ist nicht der in %2. Entweder wurde der Host ersetzt, oder ein anderer gibt sich für ihn aus. Falls er ersetzt wurde, führen Sie aus: %3</translation>
    </message>
    <message>
        <source>its host key %1 has no valid certificate from the authority at %2. Have it certified, or log in once with ssh to accept the key. %3</source>
        <translation>Sein Hostschlüssel %1 hat kein gültiges Zertifikat der Zertifizierungsstelle in %2. Lassen Sie ihn zertifizieren, oder melden Sie sich einmal mit ssh an, um ihn zu akzeptieren. %3</translation>
    </message>
    <message>
        <source>its host key %1 is not in known_hosts, and StrictHostKeyChecking is on. Check the key, and add it there as %2.</source>
        <translation>Sein Hostschlüssel %1 steht nicht in known_hosts, und StrictHostKeyChecking ist eingeschaltet. Prüfen Sie den Schlüssel, und tragen Sie ihn dort als %2 ein.</translation>
    </message>
    <message>
        <source>Its jump hosts lead in a circle. Check ProxyJump in ~/.ssh/config.</source>
        <translation>Seine Jump-Hosts führen im Kreis. Prüfen Sie ProxyJump in ~/.ssh/config.</translation>
    </message>
    <message>
        <source>To trust the new key, log in there once with ssh and accept it.</source>
        <translation>Um dem neuen Schlüssel zu vertrauen, melden Sie sich dort einmal mit ssh an und akzeptieren Sie ihn.</translation>
    </message>
    <message>
        <source>its ProxyCommand did not reach it. %1</source>
        <translation>Sein ProxyCommand hat ihn nicht erreicht. %1</translation>
    </message>
    <message>
        <source>the host rejected as many keys and passwords as its MaxAuthTries allows. Give the right key in the blueprint, or as the IdentityFile in ~/.ssh/config, and check the user.</source>
        <translation>Der Host hat so viele Schlüssel und Passwörter abgelehnt, wie sein MaxAuthTries erlaubt. Geben Sie den richtigen Schlüssel im Blueprint oder als IdentityFile in ~/.ssh/config an, und prüfen Sie den Benutzer.</translation>
    </message>
    <message>
        <source>Its ProxyCommand ended. %1</source>
        <translation>Sein ProxyCommand wurde beendet. %1</translation>
    </message>
    <message>
        <source>Port %1 is not open either.</source>
        <translation>Auch Port %1 ist nicht offen.</translation>
    </message>
    <message>
        <source>password rejected at %1. So that the account is not locked, it is not tried again before %2. Correct the password, or delete %3 to try at once.</source>
        <translation>Das Passwort wurde um %1 abgelehnt. Damit das Konto nicht gesperrt wird, wird es nicht vor %2 erneut versucht. Korrigieren Sie das Passwort, oder löschen Sie %3, um es sofort zu versuchen.</translation>
    </message>
    <message>
        <source>A rehearsal runs no scripts, so it has nothing to reload.</source>
        <translation>Eine Probe führt keine Skripte aus und hat daher nichts neu zu laden.</translation>
    </message>
    <message>
        <source>The execution %1 is paused, but nothing has failed. To reload, cancel it first.</source>
        <translation>Die Ausführung %1 ist angehalten, aber nichts ist fehlgeschlagen. Brechen Sie sie zuerst ab, um neu zu laden.</translation>
    </message>
    <message>
        <source>These may still be running on their hosts, unless a later operation has run there: %1.</source>
        <translation>Diese laufen möglicherweise noch auf ihren Hosts, sofern dort keine spätere Operation gelaufen ist: %1.</translation>
    </message>
    <message>
        <source>To update it all the same, give --force.</source>
        <translation>Um es trotzdem zu aktualisieren, geben Sie --force an.</translation>
    </message>
    <message>
        <source>The deployment, its blueprint or the options have changed since the preview, so nothing was changed. Preview the update again.</source>
        <translation>Das Deployment, sein Blueprint oder die Optionen haben sich seit der Vorschau geändert, daher wurde nichts geändert. Erstellen Sie die Vorschau erneut.</translation>
    </message>
    <message>
        <source>The blueprint&apos;s meaning has changed too, so nothing was reloaded.</source>
        <translation>Auch die Bedeutung des Blueprints hat sich geändert, daher wurde nichts neu geladen.</translation>
    </message>
    <message>
        <source>Undo that change, or update the deployment instead: cyano deployments update %1</source>
        <translation>Machen Sie diese Änderung rückgängig, oder aktualisieren Sie stattdessen das Deployment: cyano deployments update %1</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, name the new place with &apos;cyano deployments update&apos;.</source>
        <translation>%1 ist nicht mehr vorhanden. Falls die Datei verschoben wurde, nennen Sie den neuen Ort mit &apos;cyano deployments update&apos;.</translation>
    </message>
    <message>
        <source>The blueprint has errors.</source>
        <translation>Der Blueprint enthält Fehler.</translation>
    </message>
    <message>
        <source>There is nothing to reload: the folder is the same as the deployment&apos;s copy</source>
        <translation>Es gibt nichts neu zu laden: Der Ordner gleicht der Kopie des Deployments</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Neu geladen: %1</translation>
    </message>
    <message>
        <source>The instances that are still on revision %1 keep their own version of %2.</source>
        <translation>Die Instanzen, die noch auf Revision %1 sind, behalten ihre eigene Fassung von %2.</translation>
    </message>
    <message>
        <source>The blueprint has no input &apos;%1&apos;.</source>
        <translation>Der Blueprint hat keine Eingabe „%1“.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; has no revision %2. Its latest is %3.</source>
        <translation>Das Deployment „%1“ hat keine Revision %2. Die neueste ist %3.</translation>
    </message>
    <message>
        <source>A manager does not pass on its agents&apos; logs. They are on their hosts.</source>
        <translation>Ein Manager gibt die Protokolle seiner Agenten nicht weiter. Sie liegen auf deren Hosts.</translation>
    </message>
    <message>
        <source>A manager keeps the logins of its hosts to itself.</source>
        <translation>Ein Manager behält die Anmeldedaten seiner Hosts für sich.</translation>
    </message>
    <message>
        <source>A manager runs the files that were uploaded to it, and cannot reload them. To change them, use &apos;cyano deployments update&apos;.</source>
        <translation>Ein Manager führt die hochgeladenen Dateien aus und kann sie nicht neu laden. Ändern Sie sie mit &apos;cyano deployments update&apos;.</translation>
    </message>
    <message>
        <source>The manager is previewing the update</source>
        <translation>Der Manager erstellt die Vorschau der Aktualisierung</translation>
    </message>
    <message>
        <source>The manager&apos;s other steps: %1</source>
        <translation>Die übrigen Schritte des Managers: %1</translation>
    </message>
    <message>
        <source>Nothing was rolled back, and repeating the update finishes only its removals, though it reports success. Run the install workflow for the instances that are not started, and update with --reinstall-list for those that were still to be changed or linked.</source>
        <translation>Nichts wurde zurückgenommen, und eine Wiederholung der Aktualisierung schließt nur das Entfernen ab, obwohl sie Erfolg meldet. Führen Sie den Workflow install für die nicht gestarteten Instanzen aus, und aktualisieren Sie mit --reinstall-list jene, die noch zu ändern oder zu verknüpfen waren.</translation>
    </message>
    <message>
        <source>The update cannot be forecast without the deployment&apos;s present blueprint. %1</source>
        <translation>Ohne den derzeitigen Blueprint des Deployments lässt sich die Aktualisierung nicht vorhersagen. %1</translation>
    </message>
    <message>
        <source>The manager keeps the old default of the input &apos;%1&apos;. To take the new one, give --reset-input %1.</source>
        <translation>Der Manager behält den alten Standardwert der Eingabe „%1“. Um den neuen zu übernehmen, geben Sie --reset-input %1 an.</translation>
    </message>
    <message>
        <source>Cyanotype can forecast an update only on Cloudify 7 or later. Use &apos;cfy deployments update&apos;.</source>
        <translation>Cyanotype kann eine Aktualisierung erst ab Cloudify 7 vorhersagen. Verwenden Sie „cfy deployments update“.</translation>
    </message>
    <message>
        <source>The last update did not finish.</source>
        <translation>Die letzte Aktualisierung wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Give --skip-install and --skip-uninstall.</source>
        <translation>Nichts ist installiert, doch der Manager installiert die neuen Knoten und führt die Operationen geänderter Verknüpfungen aus. Geben Sie --skip-install und --skip-uninstall an.</translation>
    </message>
    <message>
        <source>The manager would fail to uninstall &apos;%1&apos;, since it looks for %2 in the new blueprint&apos;s folder. Keep that there for this update.</source>
        <translation>Der Manager könnte „%1“ nicht deinstallieren, da er %2 im Ordner des neuen Blueprints sucht. Belassen Sie das für diese Aktualisierung dort.</translation>
    </message>
    <message>
        <source>The manager stores the new values of &apos;%1&apos;, so no later update will reinstall it unless --reinstall-list names it.</source>
        <translation>Der Manager speichert die neuen Werte von „%1“, sodass keine spätere Aktualisierung den Knoten neu installiert, sofern --reinstall-list ihn nicht nennt.</translation>
    </message>
    <message>
        <source>The manager reinstalls &apos;%1&apos; without what it contains. Name these with --reinstall-list too: %2.</source>
        <translation>Der Manager installiert „%1“ ohne seinen Inhalt neu. Nennen Sie auch diese mit --reinstall-list: %2.</translation>
    </message>
    <message>
        <source>If the update or the health check of &apos;%1&apos; fails, the manager reinstalls it, without what it contains, and reports success. --skip-reinstall prevents that.</source>
        <translation>Schlägt die Aktualisierung oder die Zustandsprüfung von „%1“ fehl, installiert der Manager den Knoten ohne seinen Inhalt neu und meldet Erfolg. --skip-reinstall verhindert das.</translation>
    </message>
    <message>
        <source>The manager may update &apos;%1&apos; before &apos;%2&apos;, which it depends on, is ready. Change them in two updates.</source>
        <translation>Der Manager aktualisiert „%1“ womöglich, bevor die Abhängigkeit „%2“ bereit ist. Ändern Sie beide in getrennten Aktualisierungen.</translation>
    </message>
    <message>
        <source>The manager does not refresh the capabilities that &apos;%1&apos; has copied from its deployment.</source>
        <translation>Der Manager erneuert die Capabilities nicht, die „%1“ aus seinem Deployment kopiert hat.</translation>
    </message>
    <message>
        <source>The manager runs nothing for the changed relationships from &apos;%1&apos; to &apos;%2&apos;, and loses a link between them. Remove them all in one update, and add them in the next.</source>
        <translation>Der Manager führt für die geänderten Beziehungen von „%1“ zu „%2“ nichts aus und verliert eine Verknüpfung zwischen ihnen. Entfernen Sie alle in einer Aktualisierung, und fügen Sie sie in der nächsten hinzu.</translation>
    </message>
    <message>
        <source>With --skip-install, no later install on a manager establishes the link from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>Mit --skip-install stellt auf einem Manager keine spätere Installation die Verknüpfung von „%1“ zu „%2“ her.</translation>
    </message>
    <message>
        <source>During the reinstall, &apos;%1&apos; has both its old and its new links, so the manager runs operations for links that do not exist. Change its relationships in an update of their own.</source>
        <translation>Während der Neuinstallation hat „%1“ die alten und die neuen Verknüpfungen, sodass der Manager Operationen für nicht bestehende Verknüpfungen ausführt. Ändern Sie die Beziehungen in einer eigenen Aktualisierung.</translation>
    </message>
    <message>
        <source>Since the relationships of &apos;%1&apos; change, the manager keeps its link to only the first instance of &apos;%2&apos;.</source>
        <translation>Da sich die Beziehungen von „%1“ ändern, behält der Manager nur die Verknüpfung zur ersten Instanz von „%2“.</translation>
    </message>
    <message>
        <source>The manager may remove other instances of &apos;%1&apos; than those listed, and keeps the links to them. Use the scale workflow instead.</source>
        <translation>Der Manager entfernt womöglich andere Instanzen von „%1“ als die aufgeführten und behält die Verknüpfungen zu ihnen. Verwenden Sie stattdessen den Workflow scale.</translation>
    </message>
    <message>
        <source>The manager ignores the new number of instances of &apos;%1&apos;. Use the scale workflow.</source>
        <translation>Der Manager ignoriert die neue Anzahl der Instanzen von „%1“. Verwenden Sie den Workflow scale.</translation>
    </message>
    <message>
        <source>A manager&apos;s preview runs no check_drift, but its update does, for: %1. It reinstalls each, with all that it contains, if the check fails, or finds drift that no update operation can mend. --skip-drift-check prevents that.</source>
        <translation>Die Vorschau eines Managers führt kein check_drift aus, seine Aktualisierung aber schon, und zwar für: %1. Er installiert jeden dieser Knoten samt Inhalt neu, wenn die Prüfung fehlschlägt oder eine Abweichung findet, die keine update-Operation beheben kann. --skip-drift-check verhindert das.</translation>
    </message>
    <message>
        <source>A manager cannot change the type or container of &apos;%1&apos;. Give the node a new name, so that it is removed and added.</source>
        <translation>Ein Manager kann Typ oder Container von „%1“ nicht ändern. Geben Sie dem Knoten einen neuen Namen, damit er entfernt und hinzugefügt wird.</translation>
    </message>
    <message>
        <source>A manager cannot change the properties of the relationship from &apos;%1&apos; to &apos;%2&apos;. Remove it in one update, and add it in the next.</source>
        <translation>Ein Manager kann die Eigenschaften der Beziehung von „%1“ zu „%2“ nicht ändern. Entfernen Sie sie in einer Aktualisierung, und fügen Sie sie in der nächsten hinzu.</translation>
    </message>
    <message>
        <source>A manager cannot add, remove or change the group &apos;%1&apos;. That takes a new deployment.</source>
        <translation>Ein Manager kann die Gruppe „%1“ nicht hinzufügen, entfernen oder ändern. Dafür ist ein neues Deployment nötig.</translation>
    </message>
    <message>
        <source>The manager finds it changed.</source>
        <translation>Der Manager hält sie für geändert.</translation>
    </message>
    <message>
        <source>It is left alone if its check_drift reports no difference.</source>
        <translation>Sie bleibt unberührt, wenn ihr check_drift keinen Unterschied meldet.</translation>
    </message>
    <message>
        <source>The manager&apos;s steps: %1</source>
        <translation>Die Schritte des Managers: %1</translation>
    </message>
    <message>
        <source>%1 no longer has revision %2 of &apos;%3&apos;, since its blueprint or the next one was deleted.</source>
        <translation>%1 hat Revision %2 von „%3“ nicht mehr, da ihr Blueprint oder der nächste gelöscht wurde.</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>aktualisiert</translation>
    </message>
    <message>
        <source>relinked</source>
        <translation>neu verknüpft</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>verknüpft</translation>
    </message>
    <message>
        <source>unlinked</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>Only the newer version has it.</source>
        <translation>Nur in der neueren Version vorhanden.</translation>
    </message>
    <message>
        <source>Only the older version has it.</source>
        <translation>Nur in der älteren Version vorhanden.</translation>
    </message>
    <message>
        <source>It has another type, so it cannot be changed in place.</source>
        <translation>Der Typ ist ein anderer, daher ist keine Änderung an Ort und Stelle möglich.</translation>
    </message>
    <message>
        <source>It is in another container, so it cannot be changed in place.</source>
        <translation>Der Container ist ein anderer, daher ist keine Änderung an Ort und Stelle möglich.</translation>
    </message>
    <message>
        <source>Only its relationships differ.</source>
        <translation>Nur die Beziehungen unterscheiden sich.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>Capability</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 mehr.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Es gibt keine Unterschiede.</translation>
    </message>
    <message>
        <source>The new revision records it, and no instance is touched.</source>
        <translation>Die neue Revision hält es fest, und keine Instanz wird angetastet.</translation>
    </message>
    <message>
        <source>Input&apos;s value</source>
        <translation>Wert der Eingabe</translation>
    </message>
    <message>
        <source>Retry with My Edits</source>
        <translation>Mit meinen Änderungen wiederholen</translation>
    </message>
    <message>
        <source>Its module&apos;s files or resources have changed.</source>
        <translation>Die Dateien oder Ressourcen seines Moduls haben sich geändert.</translation>
    </message>
    <message>
        <source>Terraform destroys or replaces %1, and the data in them is lost.</source>
        <translation>Terraform zerstört oder ersetzt %1, und die Daten darin gehen verloren.</translation>
    </message>
    <message>
        <source>Its whole plan is known only when its turn comes. The update stops if that would destroy anything that is not listed here.</source>
        <translation>Sein ganzer Plan steht erst fest, wenn es an der Reihe ist. Die Aktualisierung hält an, falls er etwas zerstören würde, das hier nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>The blueprint in the folder differs in meaning from the revision in force. To apply it and its scripts: cyano deployments update %1</source>
        <translation>Der Blueprint im Ordner weicht inhaltlich von der geltenden Revision ab. Um ihn und seine Skripte anzuwenden: cyano deployments update %1</translation>
    </message>
    <message>
        <source>%1 is still on revision %2, so it ran that revision&apos;s copy of the files.</source>
        <translation>%1 ist noch auf Revision %2 und hat daher deren Kopie der Dateien ausgeführt.</translation>
    </message>
    <message>
        <source>%1 is no longer there. To mend a script, first name the blueprint&apos;s new place: cyano deployments update %2 -b FILE</source>
        <translation>%1 ist nicht mehr vorhanden. Um ein Skript zu korrigieren, nennen Sie zuerst den neuen Ort des Blueprints: cyano deployments update %2 -b FILE</translation>
    </message>
    <message>
        <source>To replace the failing script with the one in your folder: %1 --reload</source>
        <translation>Um das fehlschlagende Skript durch das in Ihrem Ordner zu ersetzen: %1 --reload</translation>
    </message>
    <message>
        <source>A later uninstall may miss what the warnings above name. Type &apos;yes&apos; to go on:</source>
        <translation>Ein späteres uninstall übersieht womöglich, was die Warnungen oben nennen. Geben Sie &apos;yes&apos; ein, um fortzufahren:</translation>
    </message>
    <message>
        <source>Changed files: %1</source>
        <translation>Geänderte Dateien: %1</translation>
    </message>
    <message>
        <source>An update of %1 did not finish. First finish it with &apos;cyano deployments update&apos;, or go back with its --to-revision.</source>
        <translation>Eine Aktualisierung von %1 wurde nicht abgeschlossen. Schließen Sie sie zuerst mit &apos;cyano deployments update&apos; ab, oder kehren Sie mit dessen --to-revision zurück.</translation>
    </message>
    <message>
        <source>To replace it instead, add: %1</source>
        <translation>Um es stattdessen zu ersetzen, ergänzen Sie: %1</translation>
    </message>
    <message>
        <source>An update of %1 did not finish, and install will not finish it.</source>
        <translation>Eine Aktualisierung von %1 wurde nicht abgeschlossen, und install schließt sie nicht ab.</translation>
    </message>
    <message>
        <source>Finish it with &apos;cyano deployments update&apos;, or go back with its --to-revision.</source>
        <translation>Schließen Sie sie mit &apos;cyano deployments update&apos; ab, oder kehren Sie mit dessen --to-revision zurück.</translation>
    </message>
    <message>
        <source>Revision %1&apos;s copy of %2 has failed, and the folder no longer has that file.</source>
        <translation>Die Kopie von %2 in Revision %1 ist fehlgeschlagen, und der Ordner enthält diese Datei nicht mehr.</translation>
    </message>
    <message>
        <source>To replace the copy, put a mended file there and reload again.</source>
        <translation>Um die Kopie zu ersetzen, legen Sie dort eine korrigierte Datei ab und laden Sie erneut.</translation>
    </message>
    <message>
        <source>Reloaded %1 for the instances that are still on revision %2</source>
        <translation>%1 wurde für die Instanzen neu geladen, die noch auf Revision %2 sind</translation>
    </message>
    <message>
        <source>To download:</source>
        <translation>Herunterzuladen:</translation>
    </message>
    <message>
        <source>Nothing is run. A plugin&apos;s code is installed when a deployment first needs it.</source>
        <translation>Es wird nichts ausgeführt. Der Code eines Plugins wird installiert, sobald ein Deployment ihn braucht.</translation>
    </message>
    <message>
        <source>Type &apos;yes&apos; to go on:</source>
        <translation>Geben Sie „yes“ ein, um fortzufahren:</translation>
    </message>
    <message>
        <source>Those plugins were not downloaded.</source>
        <translation>Diese Plugins wurden nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>%1 has all the plugins that it needs.</source>
        <translation>%1 hat alle benötigten Plugins.</translation>
    </message>
    <message>
        <source>The catalogue has no plugin &apos;%1&apos;.</source>
        <translation>Der Katalog enthält kein Plugin „%1“.</translation>
    </message>
    <message>
        <source>See &apos;cyano plugins catalogue&apos;.</source>
        <translation>Siehe „cyano plugins catalogue“.</translation>
    </message>
    <message>
        <source>The catalogue has no version of %1 that matches &apos;%2&apos;. See &apos;cyano plugins catalogue %1&apos;, or add it with &apos;cyano plugins add&apos;.</source>
        <translation>Der Katalog enthält keine Version von %1, die zu „%2“ passt. Sehen Sie mit „cyano plugins catalogue %1“ nach, oder fügen Sie sie mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>OLDEST DSL</source>
        <translation>ÄLTESTE DSL</translation>
    </message>
    <message>
        <source>WAGON</source>
        <translation>WAGON</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>NEWEST</source>
        <translation>NEUESTE</translation>
    </message>
    <message>
        <source>PURPOSE</source>
        <translation>ZWECK</translation>
    </message>
    <message>
        <source>On a terminal, do not ask before downloading.</source>
        <translation>Im Terminal vor dem Herunterladen nicht nachfragen.</translation>
    </message>
    <message>
        <source>Get the plugins that a blueprint needs, and write its lock file.</source>
        <translation>Die Plugins eines Blueprints beschaffen und seine Lock-Datei schreiben.</translation>
    </message>
    <message>
        <source>Move the lock file on to the newest versions that the imports allow.</source>
        <translation>Die Lock-Datei auf die neuesten Versionen anheben, die die Importe zulassen.</translation>
    </message>
    <message>
        <source>List the official plugins, or the releases of one.</source>
        <translation>Die offiziellen Plugins oder die Versionen eines Plugins auflisten.</translation>
    </message>
    <message>
        <source>Add an official plugin to this machine&apos;s library, from its makers.</source>
        <translation>Ein offizielles Plugin vom Hersteller zur Bibliothek dieses Rechners hinzufügen.</translation>
    </message>
    <message>
        <source>%1 cannot be both the parent and its child.</source>
        <translation>%1 kann nicht zugleich übergeordnet und sich selbst untergeordnet sein.</translation>
    </message>
    <message>
        <source>Give either --preflight or --dry-run, not both.</source>
        <translation>Geben Sie entweder --preflight oder --dry-run an, nicht beides.</translation>
    </message>
    <message>
        <source>The pre-flight found no error. Nothing was run.</source>
        <translation>Die Vorabprüfung hat keinen Fehler gefunden. Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Run it even if it is unavailable, or other deployments rely on this one. On a manager, also if another run is under way.</source>
        <translation>Auch ausführen, wenn er nicht verfügbar ist oder andere Deployments von diesem abhängen. Auf einem Manager auch, wenn bereits ein Lauf im Gang ist.</translation>
    </message>
    <message>
        <source>Only list what would stop the install. Run and store nothing.</source>
        <translation>Nur auflisten, was die Installation verhindern würde. Nichts ausführen oder speichern.</translation>
    </message>
    <message>
        <source>The %1 workflow, which a plugin had queued, has not succeeded. %2</source>
        <translation>Der Workflow %1, den ein Plugin eingereiht hatte, war nicht erfolgreich. %2</translation>
    </message>
    <message>
        <source>Give either --python or --no-install, not both.</source>
        <translation>Geben Sie entweder --python oder --no-install an, nicht beides.</translation>
    </message>
    <message>
        <source>--python needs the path of an environment or of its interpreter.</source>
        <translation>--python erwartet den Pfad einer Umgebung oder ihres Interpreters.</translation>
    </message>
    <message>
        <source>--%1 is only for this machine&apos;s library. Add --manager local to use that.</source>
        <translation>--%1 gilt nur für die Bibliothek dieses Rechners. Ergänzen Sie --manager local, um diese zu verwenden.</translation>
    </message>
    <message>
        <source>The code of %1 is installed already.</source>
        <translation>Der Code von %1 ist bereits installiert.</translation>
    </message>
    <message>
        <source>Nothing was installed, since uv is missing. Install it yourself, give --install-uv to have it downloaded from its makers&apos; releases, or name a ready environment with --python.</source>
        <translation>Es wurde nichts installiert, da uv fehlt. Installieren Sie es selbst, lassen Sie es mit --install-uv aus den Releases des Herstellers herunterladen, oder geben Sie mit --python eine fertige Umgebung an.</translation>
    </message>
    <message>
        <source>The code of %1 is ready to run.</source>
        <translation>Der Code von %1 ist einsatzbereit.</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
    <message>
        <source>YAML only</source>
        <translation>nur YAML</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>Use this ready environment as it is, and build none.</source>
        <translation>Diese fertige Umgebung unverändert verwenden und keine erstellen.</translation>
    </message>
    <message>
        <source>The branch, tag or commit of a git repository.</source>
        <translation>Branch, Tag oder Commit eines Git-Repositorys.</translation>
    </message>
    <message>
        <source>Keep the plugin&apos;s code for later, and run none of it now.</source>
        <translation>Den Code des Plugins für später aufbewahren und jetzt nichts davon ausführen.</translation>
    </message>
    <message>
        <source>Change the code even under the deployments that use this version.</source>
        <translation>Den Code auch dann ändern, wenn Deployments diese Version verwenden.</translation>
    </message>
    <message>
        <source>Add a plugin.yaml, folder, archive, wagon or git URL to the library, and install its code.</source>
        <translation>plugin.yaml, Ordner, Archiv, Wagon oder Git-URL zur Bibliothek hinzufügen und den Code installieren.</translation>
    </message>
    <message>
        <source>Install on this machine the code of a plugin, or cloudify-common alone.</source>
        <translation>Den Code eines Plugins oder nur cloudify-common auf diesem Rechner installieren.</translation>
    </message>
    <message>
        <source>Install it anew, even under the deployments that use it.</source>
        <translation>Neu installieren, auch wenn Deployments es verwenden.</translation>
    </message>
    <message>
        <source>Download uv if it is missing, without asking.</source>
        <translation>uv ohne Nachfrage herunterladen, falls es fehlt.</translation>
    </message>
    <message>
        <source>Remove a plugin and its code from the library.</source>
        <translation>Ein Plugin samt Code aus der Bibliothek entfernen.</translation>
    </message>
    <message>
        <source>List a deployment&apos;s workflows, and whether each can be started now.</source>
        <translation>Die Workflows eines Deployments auflisten und zeigen, welche sich jetzt starten lassen.</translation>
    </message>
    <message>
        <source>In the child of %1:</source>
        <translation>Im untergeordneten Deployment von %1:</translation>
    </message>
    <message>
        <source>With the inputs&apos; defaults, &apos;%1&apos; has no blueprint.</source>
        <translation>Mit den Standardwerten der Eingaben hat „%1“ keinen Blueprint.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no blueprint.</source>
        <translation>„%1“ hat keinen Blueprint.</translation>
    </message>
    <message>
        <source>The blueprint of &apos;%1&apos; has a problem.</source>
        <translation>Der Blueprint von „%1“ hat ein Problem.</translation>
    </message>
    <message>
        <source>The blueprint of &apos;%1&apos; has no input &apos;%2&apos;.</source>
        <translation>Der Blueprint von „%1“ hat keine Eingabe „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives its blueprint no value for %2.</source>
        <translation>„%1“ übergibt seinem Blueprint keinen Wert für %2.</translation>
    </message>
    <message>
        <source>Its inputs go under resource_config.deployment.inputs.</source>
        <translation>Seine Eingaben gehören unter resource_config.deployment.inputs.</translation>
    </message>
    <message>
        <source>It has an output of that name, but a parent sees only capabilities.</source>
        <translation>Er hat eine Ausgabe dieses Namens, aber ein übergeordnetes Deployment sieht nur Capabilities.</translation>
    </message>
    <message>
        <source>The blueprint of &apos;%1&apos; has no capability &apos;%2&apos;.</source>
        <translation>Der Blueprint von „%1“ hat keine Capability „%2“.</translation>
    </message>
    <message>
        <source>The built-in utilities plugin is partial: it has only CloudConfig and RSAKey. Get the real one with &apos;cyano init BLUEPRINT&apos;, or add it with &apos;cyano plugins add&apos;.</source>
        <translation>Das integrierte Utilities-Plugin ist unvollständig: Es enthält nur CloudConfig und RSAKey. Holen Sie das echte mit „cyano init BLUEPRINT“, oder fügen Sie es mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>%1 runs on %2, and a child cannot use its parent&apos;s host. Select %2 as well.</source>
        <translation>%1 läuft auf %2, und ein untergeordnetes Deployment kann den Host des übergeordneten nicht verwenden. Wählen Sie auch %2 aus.</translation>
    </message>
    <message>
        <source>%1 and %2 are not in the same container, and a Component can be in only one.</source>
        <translation>%1 und %2 liegen nicht im selben Container, und eine Component kann nur in einem liegen.</translation>
    </message>
    <message>
        <source>The %1 relationship from %2 to %3 runs operations, which need both ends in one deployment. Select both, or neither.</source>
        <translation>Die Beziehung %1 von %2 zu %3 führt Operationen aus, die beide Enden im selben Deployment brauchen. Wählen Sie beide aus oder keines.</translation>
    </message>
    <message>
        <source>The %1 relationship from %2 to %3 tells a plugin what to use, which needs both ends in one deployment. Select both, or neither.</source>
        <translation>Die Beziehung %1 von %2 zu %3 sagt einem Plugin, was es verwenden soll; dazu müssen beide Enden im selben Deployment liegen. Wählen Sie beide aus oder keines.</translation>
    </message>
    <message>
        <source>The %1 relationship from %2 to %3 has properties, which would not mean the same for a Component. Select both, or neither.</source>
        <translation>Die Beziehung %1 von %2 zu %3 hat Eigenschaften, die bei einer Component etwas anderes bedeuten würden. Wählen Sie beide aus oder keines.</translation>
    </message>
    <message>
        <source>The value at %1 needs a property of %2 before anything runs, and a child gives its values only once it is installed. Make that property an input first.</source>
        <translation>Der Wert bei %1 braucht eine Eigenschaft von %2, bevor etwas läuft, ein untergeordnetes Deployment liefert seine Werte aber erst nach der Installation. Wandeln Sie diese Eigenschaft zuerst in eine Eingabe um.</translation>
    </message>
    <message>
        <source>%1 reads a value that comes from %2 by way of the parent, which would have to know it before the child is made.</source>
        <translation>%1 liest einen Wert, der über das übergeordnete Deployment von %2 kommt. Dieses müsste ihn kennen, bevor das untergeordnete erstellt wird.</translation>
    </message>
    <message>
        <source>A function at %1 has another as its argument, so what it reads is not known. Write its arguments out first.</source>
        <translation>Eine Funktion bei %1 hat eine andere als Argument, daher ist unbekannt, was sie liest. Schreiben Sie zuerst ihre Argumente aus.</translation>
    </message>
    <message>
        <source>A function at %1 reads every instance of %2, but each instance of %3 would have a child of its own. Select %3 as well.</source>
        <translation>Eine Funktion bei %1 liest jede Instanz von %2, aber jede Instanz von %3 hätte ein eigenes untergeordnetes Deployment. Wählen Sie auch %3 aus.</translation>
    </message>
    <message>
        <source>A function at %1 asks about the deployment, and would get the child&apos;s answer. Use an input there first.</source>
        <translation>Eine Funktion bei %1 fragt nach dem Deployment und bekäme die Antwort des untergeordneten. Verwenden Sie dort zuerst eine Eingabe.</translation>
    </message>
    <message>
        <source>The default of the input %1 reads %2. Write that function where the input is used first.</source>
        <translation>Der Standardwert der Eingabe %1 liest %2. Schreiben Sie diese Funktion zuerst dorthin, wo die Eingabe verwendet wird.</translation>
    </message>
    <message>
        <source>The group %1 would be split. Select %2 as well, or change the group.</source>
        <translation>Die Gruppe %1 würde geteilt. Wählen Sie auch %2 aus, oder ändern Sie die Gruppe.</translation>
    </message>
    <message>
        <source>Select the nodes to extract.</source>
        <translation>Wählen Sie die auszulagernden Knoten aus.</translation>
    </message>
    <message>
        <source>Correct the blueprint&apos;s errors first. %1: %2</source>
        <translation>Beheben Sie zuerst die Fehler des Blueprints. %1: %2</translation>
    </message>
    <message>
        <source>capability</source>
        <translation>Capability</translation>
    </message>
    <message>
        <source>A copy of its deployment&apos;s capabilities.</source>
        <translation>Eine Kopie der Capabilities seines Deployments.</translation>
    </message>
    <message>
        <source>Holds the id of its deployment.</source>
        <translation>Enthält die ID seines Deployments.</translation>
    </message>
    <message>
        <source>These nodes need something that cannot go with them. %1</source>
        <translation>Diese Knoten brauchen etwas, das nicht mitgenommen werden kann. %1</translation>
    </message>
    <message>
        <source>An imported file still needs these nodes. %1</source>
        <translation>Eine importierte Datei braucht diese Knoten noch. %1</translation>
    </message>
    <message>
        <source>There is already a file called %1.</source>
        <translation>Es gibt bereits eine Datei namens %1.</translation>
    </message>
    <message>
        <source>&apos;nodes&apos; must be a list of names.</source>
        <translation>„nodes“ muss eine Liste von Namen sein.</translation>
    </message>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation>%1 existiert bereits und blieb unverändert.</translation>
    </message>
    <message>
        <source>CYANO_PLUGIN_MIRROR must be an http or https address with no password and no query.</source>
        <translation>CYANO_PLUGIN_MIRROR muss eine http- oder https-Adresse ohne Passwort und ohne Query sein.</translation>
    </message>
    <message>
        <source>Components are nested more deeply than the limit of %1.</source>
        <translation>Components sind tiefer verschachtelt, als die Grenze von %1 erlaubt.</translation>
    </message>
    <message>
        <source>There are more Components than the limit of %1.</source>
        <translation>Es gibt mehr Components, als die Grenze von %1 erlaubt.</translation>
    </message>
    <message>
        <source>%1 would be a Component of itself.</source>
        <translation>%1 wäre eine Component von sich selbst.</translation>
    </message>
    <message>
        <source>It is not a zip or tar file. For a YAML file, give its folder as blueprint_archive and its name as main_file_name.</source>
        <translation>Das ist keine zip- oder tar-Datei. Geben Sie bei einer YAML-Datei ihren Ordner als blueprint_archive und ihren Namen als main_file_name an.</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; in &apos;%2&apos;.</source>
        <translation>In „%2“ gibt es kein „%1“.</translation>
    </message>
    <message>
        <source>Set main_file_name to one of: %1.</source>
        <translation>Setzen Sie main_file_name auf einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>%1 has not been downloaded yet.</source>
        <translation>%1 wurde noch nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>The blueprint at %1 cannot be read.</source>
        <translation>Der Blueprint unter %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is outside the blueprint&apos;s folder.</source>
        <translation>„%1“ liegt außerhalb des Blueprint-Ordners.</translation>
    </message>
    <message>
        <source>Move it into the folder, or add it to the library and give its id.</source>
        <translation>Verschieben Sie ihn in den Ordner, oder fügen Sie ihn zur Bibliothek hinzu und geben Sie seine ID an.</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; in the blueprint&apos;s folder.</source>
        <translation>Im Blueprint-Ordner gibt es kein „%1“.</translation>
    </message>
    <message>
        <source>Which blueprint this is depends on &apos;%1&apos;, which is not known yet.</source>
        <translation>Welcher Blueprint das ist, hängt von „%1“ ab, und das ist noch nicht bekannt.</translation>
    </message>
    <message>
        <source>The Component names no blueprint.</source>
        <translation>Die Component nennt keinen Blueprint.</translation>
    </message>
    <message>
        <source>Give a blueprint_archive, or the id of a blueprint in the library.</source>
        <translation>Geben Sie ein blueprint_archive oder die ID eines Blueprints der Bibliothek an.</translation>
    </message>
    <message>
        <source>%1 was unpacked from an archive, and is read-only. To change it, unpack the archive into the parent&apos;s folder, and give that as blueprint_archive.</source>
        <translation>%1 wurde aus einem Archiv entpackt und ist schreibgeschützt. Entpacken Sie zum Ändern das Archiv in den Ordner des übergeordneten Blueprints, und geben Sie das Ergebnis als blueprint_archive an.</translation>
    </message>
    <message>
        <source>What it needs could not be downloaded. uv said:
%1</source>
        <translation>Das Benötigte konnte nicht heruntergeladen werden. uv meldete:
%1</translation>
    </message>
    <message>
        <source>Its environment could not be built. uv said:
%1</source>
        <translation>Die Umgebung konnte nicht erstellt werden. uv meldete:
%1</translation>
    </message>
    <message>
        <source>uv was asked for the versions that the environment had before. To let it choose anew, give --replace.</source>
        <translation>Von uv wurden die Versionen verlangt, die die Umgebung zuvor hatte. Mit --replace wählt es neu.</translation>
    </message>
    <message>
        <source>%1 is neither a Python interpreter nor an environment with bin/python in it.</source>
        <translation>%1 ist weder ein Python-Interpreter noch eine Umgebung mit bin/python.</translation>
    </message>
    <message>
        <source>uv, which builds plugins&apos; environments, is not installed.</source>
        <translation>uv, das die Umgebungen der Plugins erstellt, ist nicht installiert.</translation>
    </message>
    <message>
        <source>Building an environment with uv</source>
        <translation>Umgebung wird mit uv erstellt</translation>
    </message>
    <message>
        <source>There is no folder at %1.</source>
        <translation>Unter %1 gibt es keinen Ordner.</translation>
    </message>
    <message>
        <source>the blueprint&apos;s plugin &apos;%1&apos;</source>
        <translation>Blueprint-Plugin „%1“</translation>
    </message>
    <message>
        <source>The code of %1 is not in the library. Add its folder, archive, wagon or git URL with &apos;cyano plugins add&apos;.</source>
        <translation>Der Code von %1 ist nicht in der Bibliothek. Fügen Sie Ordner, Archiv, Wagon oder Git-URL mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>Say which version of &apos;%1&apos; you mean: %2.</source>
        <translation>Geben Sie an, welche Version von „%1“ Sie meinen: %2.</translation>
    </message>
    <message>
        <source>the plugin at %1</source>
        <translation>Plugin unter %1</translation>
    </message>
    <message>
        <source>It gave no answer.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Warning: %1 cannot be loaded. %2</source>
        <translation>Warnung: %1 kann nicht geladen werden. %2</translation>
    </message>
    <message>
        <source>%1 does not run as Python 3. %2</source>
        <translation>%1 läuft nicht als Python 3. %2</translation>
    </message>
    <message>
        <source>Loading the plugin&apos;s functions</source>
        <translation>Funktionen des Plugins werden geladen</translation>
    </message>
    <message>
        <source>Run &apos;cyano init %1&apos;.</source>
        <translation>Führen Sie „cyano init %1“ aus.</translation>
    </message>
    <message>
        <source>The lock file has %1, which this import does not allow.</source>
        <translation>Die Lock-Datei nennt %1, was dieser Import nicht zulässt.</translation>
    </message>
    <message>
        <source>The lock file has %1, which is not in the library.</source>
        <translation>Die Lock-Datei nennt %1, das nicht in der Bibliothek ist.</translation>
    </message>
    <message>
        <source>The library got %1 without the lock file&apos;s checksum for its code.</source>
        <translation>%1 kam ohne die Code-Prüfsumme der Lock-Datei in die Bibliothek.</translation>
    </message>
    <message>
        <source>The library&apos;s copy of %1 %2 has no files.</source>
        <translation>Die Kopie von %1 %2 in der Bibliothek enthält keine Dateien.</translation>
    </message>
    <message>
        <source>The library&apos;s %1 does not match the lock file&apos;s checksum for %2. To get the locked copy, run &apos;cyano plugins remove %1&apos; and then &apos;cyano init&apos;. To lock the library&apos;s copy, run &apos;cyano init&apos; with --upgrade.</source>
        <translation>%1 in der Bibliothek passt nicht zur Prüfsumme der Lock-Datei für %2. Die festgelegte Kopie erhalten Sie mit „cyano plugins remove %1“ und danach „cyano init“. Um die Kopie der Bibliothek festzulegen, führen Sie „cyano init“ mit --upgrade aus.</translation>
    </message>
    <message>
        <source>%1 is not the file that was expected, and was not used. Its SHA-256 is %2 instead of %3.</source>
        <translation>%1 ist nicht die erwartete Datei und wurde nicht verwendet. Ihr SHA-256 ist %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 holds more than 1 GB or 100,000 files.</source>
        <translation>%1 enthält mehr als 1 GB oder 100.000 Dateien.</translation>
    </message>
    <message>
        <source>Its git submodule %1 is missing, so some operations may fail. Add the plugin from its git URL or its wagon to get all of it.</source>
        <translation>Das Git-Submodul %1 fehlt, daher können einige Operationen fehlschlagen. Fügen Sie das Plugin über seine Git-URL oder seinen Wagon hinzu, um es vollständig zu erhalten.</translation>
    </message>
    <message>
        <source>The wagon has no wheel of %1.</source>
        <translation>Der Wagon enthält kein Wheel von %1.</translation>
    </message>
    <message>
        <source>The wagon&apos;s wheel %1 is not for Python 3.11 on this machine. Add the plugin&apos;s manylinux-py311 wagon, or its source.</source>
        <translation>Das Wheel %1 des Wagons ist nicht für Python 3.11 auf diesem Rechner. Fügen Sie den manylinux-py311-Wagon des Plugins oder seinen Quellcode hinzu.</translation>
    </message>
    <message>
        <source>The wagon was not built for Python 3.11 on this machine, so the libraries that the plugin needs come from the package index instead.</source>
        <translation>Der Wagon wurde nicht für Python 3.11 auf diesem Rechner gebaut, daher kommen die Bibliotheken, die das Plugin braucht, aus dem Paketindex.</translation>
    </message>
    <message>
        <source>These links lead out of the plugin&apos;s folder, and were left out: %1.</source>
        <translation>Diese Links führen aus dem Ordner des Plugins hinaus und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>%1 is not an archive.</source>
        <translation>%1 ist kein Archiv.</translation>
    </message>
    <message>
        <source>The environment of %1 is gone: there is no %2.</source>
        <translation>Die Umgebung von %1 ist nicht mehr da: %2 fehlt.</translation>
    </message>
    <message>
        <source>The environment of %1 is gone.</source>
        <translation>Die Umgebung von %1 ist nicht mehr da.</translation>
    </message>
    <message>
        <source>The code of %1 is not installed.</source>
        <translation>Der Code von %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>The library has only the YAML of %1, and none of its code.</source>
        <translation>Die Bibliothek enthält von %1 nur das YAML und keinen Code.</translation>
    </message>
    <message>
        <source>Install it with &apos;%1&apos;, and add &apos;--python PATH&apos; to use a ready environment.</source>
        <translation>Installieren Sie ihn mit „%1“, und ergänzen Sie „--python PATH“, um eine fertige Umgebung zu verwenden.</translation>
    </message>
    <message>
        <source>Add that version&apos;s folder, archive, wagon or git URL with &apos;cyano plugins add&apos;, or name an environment that has it with &apos;%1 --python PATH&apos;.</source>
        <translation>Fügen Sie Ordner, Archiv, Wagon oder Git-URL dieser Version mit „cyano plugins add“ hinzu, oder geben Sie mit „%1 --python PATH“ eine Umgebung an, die sie enthält.</translation>
    </message>
    <message>
        <source>The library had no version of %1 when the blueprint was read.</source>
        <translation>Als der Blueprint gelesen wurde, enthielt die Bibliothek keine Version von %1.</translation>
    </message>
    <message>
        <source>Add it with &apos;cyano plugins add&apos;. A deployment that exists already then needs &apos;cyano deployments update&apos;.</source>
        <translation>Fügen Sie es mit „cyano plugins add“ hinzu. Ein bestehendes Deployment braucht danach „cyano deployments update“.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; has no code.</source>
        <translation>Das Plugin „%1“ hat keinen Code.</translation>
    </message>
    <message>
        <source>Its declaration needs a &apos;package_name&apos; that is in the library, or a &apos;source&apos; that is a URL or a folder in the blueprint&apos;s &apos;plugins&apos;.</source>
        <translation>Seine Deklaration braucht einen „package_name“, der in der Bibliothek ist, oder als „source“ eine URL oder einen Ordner unter „plugins“ des Blueprints.</translation>
    </message>
    <message>
        <source>If that address is gone, add the plugin from a folder, archive, wagon or git URL with &apos;cyano plugins add&apos;.</source>
        <translation>Falls es diese Adresse nicht mehr gibt, fügen Sie das Plugin mit „cyano plugins add“ aus einem Ordner, Archiv, Wagon oder einer Git-URL hinzu.</translation>
    </message>
    <message>
        <source>There is no such file at %1.</source>
        <translation>Unter %1 gibt es keine solche Datei.</translation>
    </message>
    <message>
        <source>%1 was refused: %2 does not match the lock file&apos;s checksum. Add the copy that was locked with &apos;cyano plugins add&apos;.</source>
        <translation>%1 wurde abgelehnt: %2 passt nicht zur Prüfsumme der Lock-Datei. Fügen Sie die festgelegte Kopie mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>%1 describes %2 %3, and not %4.</source>
        <translation>%1 beschreibt %2 %3 und nicht %4.</translation>
    </message>
    <message>
        <source>%1 %2 was removed from the library meanwhile.</source>
        <translation>%1 %2 wurde inzwischen aus der Bibliothek entfernt.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (vorher %2)</translation>
    </message>
    <message>
        <source>Wrote %1, with no plugin to lock.</source>
        <translation>%1 wurde geschrieben; es gab kein Plugin festzulegen.</translation>
    </message>
    <message>
        <source>Wrote %1, with %2.</source>
        <translation>%1 wurde geschrieben, mit %2.</translation>
    </message>
    <message>
        <source>Getting the plugins was cancelled.</source>
        <translation>Das Beschaffen der Plugins wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Downloading the YAML of %1…</source>
        <translation>YAML von %1 wird heruntergeladen…</translation>
    </message>
    <message>
        <source>The lock file has no checksum for the code of %1.</source>
        <translation>Die Lock-Datei hat keine Prüfsumme für den Code von %1.</translation>
    </message>
    <message>
        <source>Run &apos;cyano init&apos; again when online.</source>
        <translation>Führen Sie „cyano init“ erneut aus, sobald Sie online sind.</translation>
    </message>
    <message>
        <source>Downloading the wagon of %1…</source>
        <translation>Wagon von %1 wird heruntergeladen…</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a branch, tag or commit.</source>
        <translation>„%1“ ist kein Branch, Tag oder Commit.</translation>
    </message>
    <message>
        <source>Cloning %1</source>
        <translation>%1 wird geklont</translation>
    </message>
    <message>
        <source>%1 could not be checked out. %2</source>
        <translation>%1 konnte nicht ausgecheckt werden. %2</translation>
    </message>
    <message>
        <source>Get it from its makers with &apos;cyano init BLUEPRINT&apos;, or add your own copy with &apos;cyano plugins add&apos;.</source>
        <translation>Holen Sie es mit „cyano init BLUEPRINT“ vom Hersteller, oder fügen Sie mit „cyano plugins add“ Ihre eigene Kopie hinzu.</translation>
    </message>
    <message>
        <source>It is not in the catalogue. Add its plugin.yaml, folder, archive or wagon with &apos;cyano plugins add&apos;.</source>
        <translation>Es ist nicht im Katalog. Fügen Sie seine plugin.yaml, seinen Ordner, sein Archiv oder seinen Wagon mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>The library has %1.</source>
        <translation>Die Bibliothek enthält %1.</translation>
    </message>
    <message>
        <source>It was installed already. Give --replace to install it anew.</source>
        <translation>Es war bereits installiert. Mit --replace wird es neu installiert.</translation>
    </message>
    <message>
        <source>You can add the plugin from a folder, archive, wagon or git URL of your choice with &apos;cyano plugins add&apos;.</source>
        <translation>Mit „cyano plugins add“ können Sie das Plugin aus einem Ordner, Archiv, Wagon oder einer Git-URL Ihrer Wahl hinzufügen.</translation>
    </message>
    <message>
        <source>There is no Python package in %1.</source>
        <translation>In %1 gibt es kein Python-Paket.</translation>
    </message>
    <message>
        <source>It was removed or changed while it was being installed.</source>
        <translation>Es wurde während der Installation entfernt oder geändert.</translation>
    </message>
    <message>
        <source>Nothing was installed for %1. %2</source>
        <translation>Für %1 wurde nichts installiert. %2</translation>
    </message>
    <message>
        <source>Cloudify&apos;s own library, cloudify-common, will be installed.</source>
        <translation>Cloudifys eigene Bibliothek, cloudify-common, wird installiert.</translation>
    </message>
    <message>
        <source>The code of %1 is on this machine, and will be installed and run.</source>
        <translation>Der Code von %1 liegt auf diesem Rechner und wird installiert und ausgeführt.</translation>
    </message>
    <message>
        <source>The code of %1 comes from %2, and will be installed and run if it is on this machine.</source>
        <translation>Der Code von %1 stammt von %2 und wird installiert und ausgeführt, falls er auf diesem Rechner liegt.</translation>
    </message>
    <message>
        <source>The code of %1 will be downloaded from %2, installed and run.</source>
        <translation>Der Code von %1 wird von %2 heruntergeladen, installiert und ausgeführt.</translation>
    </message>
    <message>
        <source>Cyanotype was started offline, so nothing is downloaded. This needs uv, Python 3.11 and local wheels, or else a ready environment.</source>
        <translation>Cyanotype wurde offline gestartet, daher wird nichts heruntergeladen. Nötig sind uv, Python 3.11 und lokale Wheels oder eine fertige Umgebung.</translation>
    </message>
    <message>
        <source>uv will download the Python packages that are needed from %1, or from where its own settings say. If this machine has no Python 3.11, uv will download that from its makers&apos; releases.</source>
        <translation>uv lädt die benötigten Python-Pakete von %1 herunter oder von dort, wohin seine eigenen Einstellungen verweisen. Fehlt Python 3.11 auf diesem Rechner, lädt uv es aus den Releases seines Herstellers.</translation>
    </message>
    <message>
        <source>%1 was not added. %2</source>
        <translation>%1 wurde nicht hinzugefügt. %2</translation>
    </message>
    <message>
        <source>Its code was left out. %1</source>
        <translation>Sein Code wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>It replaces the YAML of an earlier copy of the same version, and keeps its code.</source>
        <translation>Es ersetzt das YAML einer früheren Kopie derselben Version und behält deren Code.</translation>
    </message>
    <message>
        <source>Its code is kept, but is not installed. %1</source>
        <translation>Sein Code wird aufbewahrt, ist aber nicht installiert. %1</translation>
    </message>
    <message>
        <source>Install it later with &apos;cyano plugins install %1&apos;.</source>
        <translation>Installieren Sie ihn später mit „cyano plugins install %1“.</translation>
    </message>
    <message>
        <source>The library&apos;s %1 %2 has other code than was expected.</source>
        <translation>%1 %2 in der Bibliothek hat anderen Code als erwartet.</translation>
    </message>
    <message>
        <source>%1 Mend it, or delete it and run &apos;cyano init&apos; again.</source>
        <translation>%1 Korrigieren Sie sie, oder löschen Sie sie und führen Sie „cyano init“ erneut aus.</translation>
    </message>
    <message>
        <source>A newer Cyanotype wrote it. Upgrade to use it.</source>
        <translation>Sie stammt von einem neueren Cyanotype. Aktualisieren Sie das Programm, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>It lacks its &apos;format&apos; or its &apos;plugins&apos;.</source>
        <translation>Ihr fehlt „format“ oder „plugins“.</translation>
    </message>
    <message>
        <source>Its plugin number %1 is malformed.</source>
        <translation>Ihr Plugin Nummer %1 ist fehlerhaft.</translation>
    </message>
    <message>
        <source>It lists %1 twice.</source>
        <translation>Sie nennt %1 zweimal.</translation>
    </message>
    <message>
        <source>The lock file %1 cannot be read.</source>
        <translation>Die Lock-Datei %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The makers of %1 publish no wagon that runs here. You can design with it, and to deploy, add its source with &apos;cyano plugins add&apos;.</source>
        <translation>Der Hersteller von %1 veröffentlicht keinen Wagon, der hier läuft. Sie können damit entwerfen; fügen Sie zum Bereitstellen den Quellcode mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>The plugins of the Component &apos;%1&apos; are not known. %2</source>
        <translation>Die Plugins der Component „%1“ sind nicht bekannt. %2</translation>
    </message>
    <message>
        <source>No version of %1 in the catalogue or the library matches all of its imports: %2. Change them, or add such a version with &apos;cyano plugins add&apos;.</source>
        <translation>Keine Version von %1 im Katalog oder in der Bibliothek passt zu allen Importen: %2. Ändern Sie diese, oder fügen Sie eine passende Version mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>%1 needs %2. Raise the blueprint&apos;s tosca_definitions_version.</source>
        <translation>%1 braucht %2. Erhöhen Sie die tosca_definitions_version des Blueprints.</translation>
    </message>
    <message>
        <source>%1 needs %2, so this blueprint gets %3. For the newer one, raise its tosca_definitions_version and run &apos;cyano init&apos; with --upgrade.</source>
        <translation>%1 braucht %2, daher erhält dieser Blueprint %3. Erhöhen Sie für die neuere Version seine tosca_definitions_version, und führen Sie „cyano init“ mit --upgrade aus.</translation>
    </message>
    <message>
        <source>The lock file has %1, which is not in the catalogue. Add it with &apos;cyano plugins add %2&apos;.</source>
        <translation>Die Lock-Datei nennt %1, das nicht im Katalog ist. Fügen Sie es mit „cyano plugins add %2“ hinzu.</translation>
    </message>
    <message>
        <source>%1: its YAML and its wagon, from %2</source>
        <translation>%1: YAML und Wagon, von %2</translation>
    </message>
    <message>
        <source>%1: its YAML, from %2</source>
        <translation>%1: YAML, von %2</translation>
    </message>
    <message>
        <source>%1: its wagon, from %2</source>
        <translation>%1: Wagon, von %2</translation>
    </message>
    <message>
        <source>%1 is in the library already.</source>
        <translation>%1 ist bereits in der Bibliothek.</translation>
    </message>
    <message>
        <source>The wagon %1 has no plugin.yaml of its own inside or beside it. Name one with &apos;cyano plugins add WAGON -y FILE&apos;.</source>
        <translation>Der Wagon %1 hat keine eigene plugin.yaml, weder darin noch daneben. Geben Sie eine mit „cyano plugins add WAGON -y FILE“ an.</translation>
    </message>
    <message>
        <source>Another program is changing the library&apos;s plugins. If none is, delete %1.</source>
        <translation>Ein anderes Programm ändert gerade die Plugins der Bibliothek. Falls nicht, löschen Sie %1.</translation>
    </message>
    <message>
        <source>%1 cannot be removed, since these deployments use it: %2. Uninstall them, or update them to another version.</source>
        <translation>%1 kann nicht entfernt werden, da diese Deployments es verwenden: %2. Deinstallieren Sie sie, oder aktualisieren Sie sie auf eine andere Version.</translation>
    </message>
    <message>
        <source>That would change the code of %1 under these deployments: %2. Add it as another version with --plugin-version, or give --replace to have them run the new code.</source>
        <translation>Das würde den Code von %1 für diese Deployments ändern: %2. Fügen Sie ihn mit --plugin-version als andere Version hinzu, oder geben Sie --replace an, damit sie den neuen Code ausführen.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is running with %2. Replace the plugin once it has ended.</source>
        <translation>Das Deployment „%1“ läuft gerade mit %2. Ersetzen Sie das Plugin, sobald der Lauf beendet ist.</translation>
    </message>
    <message>
        <source>These deployments now run the new code: %1.</source>
        <translation>Diese Deployments führen jetzt den neuen Code aus: %1.</translation>
    </message>
    <message>
        <source>Installing was cancelled.</source>
        <translation>Die Installation wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 took too long, and was stopped.</source>
        <translation>%1 dauerte zu lange und wurde beendet.</translation>
    </message>
    <message>
        <source>%1 failed, and gave no reason.</source>
        <translation>%1 ist ohne Angabe eines Grundes fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Install uv as https://docs.astral.sh/uv/ describes, or name a ready environment with --python.</source>
        <translation>Installieren Sie uv wie unter https://docs.astral.sh/uv/ beschrieben, oder geben Sie mit --python eine fertige Umgebung an.</translation>
    </message>
    <message>
        <source>uv, which builds plugins&apos; environments, is not installed. It will be downloaded from %1, checked against its SHA-256, and kept in %2.</source>
        <translation>uv, das die Umgebungen der Plugins erstellt, ist nicht installiert. Es wird von %1 heruntergeladen, anhand seines SHA-256 geprüft und in %2 abgelegt.</translation>
    </message>
    <message>
        <source>There is no program called uv in %1.</source>
        <translation>In %1 gibt es kein Programm namens uv.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>The deployment %1 has no capability &apos;%2&apos;.</source>
        <translation>Das Deployment %1 hat keine Capability „%2“.</translation>
    </message>
    <message>
        <source>That is the capability &apos;%1&apos; of the deployment %2.</source>
        <translation>Das ist die Capability „%1“ des Deployments %2.</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; is null. It comes from %2, in the deployment %3.</source>
        <translation>Die Eingabe „%1“ ist null. Sie kommt von %2 im Deployment %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a value now, but had none when %2 passed it on.</source>
        <translation>„%1“ hat jetzt einen Wert, hatte aber keinen, als %2 ihn weitergab.</translation>
    </message>
    <message>
        <source>the workflow of the execution %1</source>
        <translation>Workflow der Ausführung %1</translation>
    </message>
    <message>
        <source>The workflow&apos;s graph puts it first</source>
        <translation>Im Graphen des Workflows kommt es zuerst</translation>
    </message>
    <message>
        <source>The run ended before %1 could finish.</source>
        <translation>Der Lauf endete, bevor %1 fertig werden konnte.</translation>
    </message>
    <message>
        <source>%1 waits for the workflow&apos;s own code to start it.</source>
        <translation>%1 wartet darauf, vom Code des Workflows gestartet zu werden.</translation>
    </message>
    <message>
        <source>The deployment has no copy of the blueprint that the Component names now. Take one with &apos;cyano deployments update&apos;.</source>
        <translation>Das Deployment hat keine Kopie des Blueprints, den die Component jetzt nennt. Übernehmen Sie eine mit „cyano deployments update“.</translation>
    </message>
    <message>
        <source>A Component&apos;s labels must be a list with one key and value in each item.</source>
        <translation>Die Labels einer Component müssen eine Liste mit je einem Schlüssel und Wert pro Eintrag sein.</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; holds a secret, and labels are stored in clear.</source>
        <translation>Das Label „%1“ enthält ein Secret, und Labels werden im Klartext gespeichert.</translation>
    </message>
    <message>
        <source>A Component&apos;s inputs must be a mapping.</source>
        <translation>Die Eingaben einer Component müssen ein Mapping sein.</translation>
    </message>
    <message>
        <source>Queued the %1 workflow, to run when this one has succeeded (execution %2).</source>
        <translation>Der Workflow %1 wurde eingereiht und läuft, sobald dieser erfolgreich war (Ausführung %2).</translation>
    </message>
    <message>
        <source>What %1 gives looks like a function, so it is not passed to another deployment.</source>
        <translation>Was %1 liefert, sieht wie eine Funktion aus und wird daher nicht an ein anderes Deployment übergeben.</translation>
    </message>
    <message>
        <source>Declare it with a &apos;package_name&apos; and add that with &apos;cyano plugins add&apos;, put its Python source in the blueprint&apos;s plugins folder, or map these operations to scripts.</source>
        <translation>Deklarieren Sie es mit einem „package_name“ und fügen Sie das Paket mit „cyano plugins add“ hinzu, legen Sie seinen Python-Quellcode in den Ordner plugins des Blueprints, oder ordnen Sie diese Operationen Skripten zu.</translation>
    </message>
    <message>
        <source>On the command line, --force runs it all the same.</source>
        <translation>In der Befehlszeile führt --force ihn trotzdem aus.</translation>
    </message>
    <message>
        <source>The workflow goes on past this failure</source>
        <translation>Der Workflow läuft trotz dieses Fehlers weiter</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; is not available now.</source>
        <translation>Der Workflow „%1“ ist derzeit nicht verfügbar.</translation>
    </message>
    <message>
        <source>An earlier scale-out of &apos;%1&apos; did not finish. Run the install workflow to finish it, or the scale workflow with abort_started to remove its instances.</source>
        <translation>Ein früheres Hochskalieren von „%1“ wurde nicht abgeschlossen. Schließen Sie es mit dem Workflow install ab, oder entfernen Sie seine Instanzen mit dem Workflow scale und abort_started.</translation>
    </message>
    <message>
        <source>The number of instances of &apos;%1&apos; must be a whole number, and at least 0.</source>
        <translation>Die Anzahl der Instanzen von „%1“ muss eine ganze Zahl und mindestens 0 sein.</translation>
    </message>
    <message>
        <source>A script on a host can ask only about its own deployment.</source>
        <translation>Ein Skript auf einem Host kann nur sein eigenes Deployment abfragen.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; was not found.</source>
        <translation>Das Deployment „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Labels must be a list, each with one key and one text.</source>
        <translation>Labels müssen eine Liste mit je einem Schlüssel und einem Text sein.</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; would show a secret.</source>
        <translation>Das Label „%1“ würde ein Secret zeigen.</translation>
    </message>
    <message>
        <source>Only its own workflows can change the deployment &apos;%1&apos;.</source>
        <translation>Nur seine eigenen Workflows können das Deployment „%1“ ändern.</translation>
    </message>
    <message>
        <source>%1 cannot change &apos;%2&apos;.</source>
        <translation>%1 kann „%2“ nicht ändern.</translation>
    </message>
    <message>
        <source>%1 is refused: a plugin cannot create, update, group or delete deployments here. Use a Component node, or a Cloudify Manager.</source>
        <translation>%1 wird abgelehnt: Ein Plugin kann hier keine Deployments erstellen, aktualisieren, gruppieren oder löschen. Verwenden Sie einen Component-Knoten oder einen Cloudify Manager.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a range of times.</source>
        <translation>„%1“ ist kein Zeitraum.</translation>
    </message>
    <message>
        <source>A script on a host can ask only about its own execution.</source>
        <translation>Ein Skript auf einem Host kann nur seine eigene Ausführung abfragen.</translation>
    </message>
    <message>
        <source>The execution %1 is queued until this one has ended, so waiting for it here would never end.</source>
        <translation>Die Ausführung %1 bleibt eingereiht, bis diese beendet ist; hier auf sie zu warten, würde nie enden.</translation>
    </message>
    <message>
        <source>The execution &apos;%1&apos; was not found.</source>
        <translation>Die Ausführung „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>A workflow&apos;s parameters must be a dictionary.</source>
        <translation>Die Parameter eines Workflows müssen ein Dictionary sein.</translation>
    </message>
    <message>
        <source>%1 is refused for the deployment &apos;%2&apos;: a plugin can start a workflow only on its own. Use a Component or SharedResource node, or a Cloudify Manager.</source>
        <translation>%1 wird für das Deployment „%2“ abgelehnt: Ein Plugin kann Workflows nur im eigenen Deployment starten. Verwenden Sie einen Component- oder SharedResource-Knoten oder einen Cloudify Manager.</translation>
    </message>
    <message>
        <source>%1 with &apos;%2&apos; needs a Cloudify Manager.</source>
        <translation>%1 mit „%2“ braucht einen Cloudify Manager.</translation>
    </message>
    <message>
        <source>At most %1 executions can be queued.</source>
        <translation>Es können höchstens %1 Ausführungen eingereiht werden.</translation>
    </message>
    <message>
        <source>The blueprint &apos;%1&apos; was not found. Only the deployment&apos;s own can be read.</source>
        <translation>Der Blueprint „%1“ wurde nicht gefunden. Nur der des Deployments selbst ist lesbar.</translation>
    </message>
    <message>
        <source>The resource &apos;%1&apos; was not found.</source>
        <translation>Die Ressource „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>A script on a host can reach only its own instance and those that its relationships lead to, and &apos;%1&apos; is not one of them.</source>
        <translation>Ein Skript auf einem Host erreicht nur seine eigene Instanz und die, zu denen ihre Beziehungen führen; „%1“ gehört nicht dazu.</translation>
    </message>
    <message>
        <source>The node instance &apos;%1&apos; was not found.</source>
        <translation>Die Knoteninstanz „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Node instance update conflict: these runtime properties of %1 have changed since they were read: %2.</source>
        <translation>Konflikt beim Aktualisieren der Knoteninstanz: Diese Laufzeiteigenschaften von %1 wurden seit dem Lesen geändert: %2.</translation>
    </message>
    <message>
        <source>A script on a host cannot change an instance&apos;s state.</source>
        <translation>Ein Skript auf einem Host kann den Zustand einer Instanz nicht ändern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a state of a node instance.</source>
        <translation>„%1“ ist kein Zustand einer Knoteninstanz.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to the deployment &apos;%2&apos;, which only its own workflows can change.</source>
        <translation>„%1“ gehört zum Deployment „%2“, das nur seine eigenen Workflows ändern können.</translation>
    </message>
    <message>
        <source>Runtime properties must be a dictionary.</source>
        <translation>Laufzeiteigenschaften müssen ein Dictionary sein.</translation>
    </message>
    <message>
        <source>%1 must be a whole number that is not negative.</source>
        <translation>%1 muss eine nicht negative ganze Zahl sein.</translation>
    </message>
    <message>
        <source>%1 cannot be filtered by &apos;%2&apos;.</source>
        <translation>%1 lässt sich nicht nach „%2“ filtern.</translation>
    </message>
    <message>
        <source>The tenant &apos;%1&apos; was not found.</source>
        <translation>Der Mandant „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The site &apos;%1&apos; was not found.</source>
        <translation>Der Standort „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>A REST call needs a method, a path, a query and a body.</source>
        <translation>Ein REST-Aufruf braucht Methode, Pfad, Query und Body.</translation>
    </message>
    <message>
        <source>The body of %1 is not JSON.</source>
        <translation>Der Body von %1 ist kein JSON.</translation>
    </message>
    <message>
        <source>A script on a host cannot call %1. Give it what it needs as an input, or run it with &apos;executor: central_deployment_agent&apos;.</source>
        <translation>Ein Skript auf einem Host kann %1 nicht aufrufen. Übergeben Sie ihm das Nötige als Eingabe, oder führen Sie es mit „executor: central_deployment_agent“ aus.</translation>
    </message>
    <message>
        <source>%1 needs a Cloudify Manager: Cyanotype does not answer it.</source>
        <translation>%1 braucht einen Cloudify Manager: Cyanotype beantwortet das nicht.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; cannot be changed, because the environment variable %2 supplies it.</source>
        <translation>Das Secret „%1“ kann nicht geändert werden, weil die Umgebungsvariable %2 es liefert.</translation>
    </message>
    <message>
        <source>A provider of secrets needs a Cloudify Manager.</source>
        <translation>Ein Anbieter von Secrets braucht einen Cloudify Manager.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; already exists.</source>
        <translation>Das Secret „%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>%1 imports %2, which the standard library of %3 does not have.</source>
        <translation>%1 importiert %2, das es in der Standardbibliothek von %3 nicht gibt.</translation>
    </message>
    <message>
        <source>Check the name. A plugin can use all of Cloudify&apos;s library, but a script only a part.</source>
        <translation>Prüfen Sie den Namen. Ein Plugin kann Cloudifys ganze Bibliothek verwenden, ein Skript nur einen Teil.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; cannot run on the agent of &apos;%2&apos;, which lacks Cloudify&apos;s own library.</source>
        <translation>Das Plugin „%1“ kann nicht auf dem Agenten von „%2“ laufen, dem Cloudifys eigene Bibliothek fehlt.</translation>
    </message>
    <message>
        <source>To run it on this machine, give the operation &apos;executor: central_deployment_agent&apos;. Otherwise map it to a script, or deploy through a Cloudify Manager.</source>
        <translation>Um es auf diesem Rechner auszuführen, geben Sie der Operation „executor: central_deployment_agent“. Andernfalls ordnen Sie sie einem Skript zu, oder stellen Sie über einen Cloudify Manager bereit.</translation>
    </message>
    <message>
        <source>The Component has no child. Heal it, or update the deployment, to make one.</source>
        <translation>Die Component hat kein untergeordnetes Deployment. Heilen Sie sie, oder aktualisieren Sie das Deployment, um eines zu erstellen.</translation>
    </message>
    <message>
        <source>The client of &apos;%1&apos; names a Cloudify Manager.</source>
        <translation>Der client von „%1“ nennt einen Cloudify Manager.</translation>
    </message>
    <message>
        <source>Leave it out to use this machine, or deploy the blueprint through a manager.</source>
        <translation>Lassen Sie ihn weg, um diesen Rechner zu verwenden, oder stellen Sie den Blueprint über einen Manager bereit.</translation>
    </message>
    <message>
        <source>The plugins that &apos;%1&apos; lists are not fetched.</source>
        <translation>Die Plugins, die „%1“ aufführt, werden nicht abgerufen.</translation>
    </message>
    <message>
        <source>Its blueprint uses those in the library.</source>
        <translation>Sein Blueprint verwendet die aus der Bibliothek.</translation>
    </message>
    <message>
        <source>This machine cannot honour &apos;%1&apos; among the executions_start_args of &apos;%2&apos;.</source>
        <translation>Dieser Rechner kann „%1“ in den executions_start_args von „%2“ nicht berücksichtigen.</translation>
    </message>
    <message>
        <source>The secret &apos;%1&apos; exists already with another value, and is left as it is.</source>
        <translation>Das Secret „%1“ existiert bereits mit einem anderen Wert und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Its execution in &apos;%1&apos; is still ending.</source>
        <translation>Seine Ausführung in „%1“ wird noch beendet.</translation>
    </message>
    <message>
        <source>Waiting for the %1 workflow of &apos;%2&apos; to end.</source>
        <translation>Warten auf das Ende des Workflows %1 von „%2“.</translation>
    </message>
    <message>
        <source>The %1 workflow of &apos;%2&apos; has not ended within the timeout of %3 s, and goes on. Resume this execution to wait for it again.</source>
        <translation>Der Workflow %1 von „%2“ ist nicht innerhalb von %3 s fertig geworden und läuft weiter. Setzen Sie diese Ausführung fort, um erneut auf ihn zu warten.</translation>
    </message>
    <message>
        <source>The capability &apos;%1&apos; of &apos;%2&apos; has no value. %3</source>
        <translation>Die Capability „%1“ von „%2“ hat keinen Wert. %3</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is not installed.</source>
        <translation>Das Deployment „%1“ ist nicht installiert.</translation>
    </message>
    <message>
        <source>A password&apos;s length must be from %1 to %2.</source>
        <translation>Die Länge eines Passworts muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a count, or -1 for none.</source>
        <translation>„%1“ muss eine Anzahl sein, oder -1 für keine.</translation>
    </message>
    <message>
        <source>use_secret_if_exists needs a secret_name.</source>
        <translation>use_secret_if_exists braucht einen secret_name.</translation>
    </message>
    <message>
        <source>The shared deployment &apos;%1&apos; has gone.</source>
        <translation>Das gemeinsam genutzte Deployment „%1“ gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>%1 ended while it imported the plugin</source>
        <translation>%1 endete beim Importieren des Plugins</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; cannot run %2: %3.</source>
        <translation>Das Plugin „%1“ kann %2 nicht ausführen: %3.</translation>
    </message>
    <message>
        <source>Correct the name in the blueprint, or use a version of the plugin that has this function and all that it imports.</source>
        <translation>Korrigieren Sie den Namen im Blueprint, oder verwenden Sie eine Version des Plugins, die diese Funktion und alles von ihr Importierte enthält.</translation>
    </message>
    <message>
        <source>%1 has no function %2</source>
        <translation>%1 hat keine Funktion %2</translation>
    </message>
    <message>
        <source>The modification &apos;%1&apos; was not found.</source>
        <translation>Die Modifikation „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The modification &apos;%1&apos; has not ended yet.</source>
        <translation>Die Modifikation „%1“ ist noch nicht beendet.</translation>
    </message>
    <message>
        <source>The modification cannot end while %1 is under way.</source>
        <translation>Die Modifikation kann nicht enden, solange %1 läuft.</translation>
    </message>
    <message>
        <source>The workflow would forget %1, which is still %2, so the instances stay. Remove them with the scale workflow.</source>
        <translation>Der Workflow würde %1 vergessen, obwohl der Zustand noch %2 ist, daher bleiben die Instanzen. Entfernen Sie sie mit dem Workflow scale.</translation>
    </message>
    <message>
        <source>The modification &apos;%1&apos; has already ended.</source>
        <translation>Die Modifikation „%1“ ist bereits beendet.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; cannot be started: %2</source>
        <translation>Das Plugin „%1“ kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>The operation &apos;%1&apos; was not found.</source>
        <translation>Die Operation „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The task %1 failed: %2</source>
        <translation>Der Task %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The workflow&apos;s code did not end within %1 s of the cancel, so it is stopped.</source>
        <translation>Der Code des Workflows endete nicht innerhalb von %1 s nach dem Abbruch und wird daher gestoppt.</translation>
    </message>
    <message>
        <source>%1 is already being answered.</source>
        <translation>%1 wird bereits beantwortet.</translation>
    </message>
    <message>
        <source>The %1 workflow cannot be resumed, because its code is not marked @workflow(resumable=True). Start it again instead.</source>
        <translation>Der Workflow %1 kann nicht fortgesetzt werden, weil sein Code nicht mit @workflow(resumable=True) markiert ist. Starten Sie ihn stattdessen erneut.</translation>
    </message>
    <message>
        <source>The %1 workflow cannot be resumed, because it has stored no graph, and so would repeat its operations. Start it again instead.</source>
        <translation>Der Workflow %1 kann nicht fortgesetzt werden, weil er keinen Graphen gespeichert hat und seine Operationen wiederholen würde. Starten Sie ihn stattdessen erneut.</translation>
    </message>
    <message>
        <source>The workflow&apos;s code did nothing for %1 s while no operation was running, so it was stopped. If it means to wait that long, set %2 to more seconds.</source>
        <translation>Der Code des Workflows hat %1 s lang nichts getan, während keine Operation lief, und wurde daher gestoppt. Soll er so lange warten, setzen Sie %2 auf mehr Sekunden.</translation>
    </message>
    <message>
        <source>The workflow&apos;s code has cancelled it.</source>
        <translation>Der Code des Workflows hat es abgebrochen.</translation>
    </message>
    <message>
        <source>The custom workflow &apos;%1&apos; cannot be rehearsed.</source>
        <translation>Für den benutzerdefinierten Workflow „%1“ ist kein Probelauf möglich.</translation>
    </message>
    <message>
        <source>Its own code could change real things, which a rehearsal cannot prevent. To see each operation before it runs, start it for real with a breakpoint.</source>
        <translation>Sein eigener Code könnte Echtes verändern, was ein Probelauf nicht verhindern kann. Um jede Operation vor ihrer Ausführung zu sehen, starten Sie ihn wirklich, mit einem Haltepunkt.</translation>
    </message>
    <message>
        <source>The workflow sent a task that names no operation.</source>
        <translation>Der Workflow hat einen Task gesendet, der keine Operation nennt.</translation>
    </message>
    <message>
        <source>The workflow sent %1 while it was under way.</source>
        <translation>Der Workflow hat %1 gesendet, während es bereits lief.</translation>
    </message>
    <message>
        <source>Correct the name, or deploy through a Cloudify Manager.</source>
        <translation>Korrigieren Sie den Namen, oder stellen Sie über einen Cloudify Manager bereit.</translation>
    </message>
    <message>
        <source>The Terraform plugin has no function %1.</source>
        <translation>Das Terraform-Plugin hat keine Funktion %1.</translation>
    </message>
    <message>
        <source>It was cancelled before it began anything in &apos;%1&apos;.</source>
        <translation>Es wurde abgebrochen, bevor es in „%1“ etwas begonnen hat.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is busy with the %2 workflow.</source>
        <translation>Das Deployment „%1“ ist mit dem Workflow %2 beschäftigt.</translation>
    </message>
    <message>
        <source>The %1 workflow was cancelled.</source>
        <translation>Der Workflow %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>In the deployment &apos;%1&apos;: %2</source>
        <translation>Im Deployment „%1“: %2</translation>
    </message>
    <message>
        <source>Which blueprint this is depends on &apos;%1&apos;, which is not known before the run.</source>
        <translation>Welcher Blueprint das ist, hängt von „%1“ ab, und das ist vor dem Lauf nicht bekannt.</translation>
    </message>
    <message>
        <source>Write it out, or take it from an input.</source>
        <translation>Schreiben Sie den Wert aus, oder nehmen Sie ihn aus einer Eingabe.</translation>
    </message>
    <message>
        <source>A deployment may have %1 levels of children, and %2 Components in all.</source>
        <translation>Ein Deployment darf %1 untergeordnete Ebenen und insgesamt %2 Components haben.</translation>
    </message>
    <message>
        <source>%1 would be a part of itself.</source>
        <translation>%1 wäre ein Teil von sich selbst.</translation>
    </message>
    <message>
        <source>In the Component &apos;%1&apos;: %2</source>
        <translation>In der Component „%1“: %2</translation>
    </message>
    <message>
        <source>Give it under the Component&apos;s resource_config.deployment.inputs.</source>
        <translation>Geben Sie den Wert unter resource_config.deployment.inputs der Component an.</translation>
    </message>
    <message>
        <source>It is a Component of that deployment, so run this there, or give --force.</source>
        <translation>Es ist eine Component jenes Deployments. Führen Sie dies daher dort aus, oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>Uninstall that first, or give --force. An uninstall with &apos;-p recursive=true&apos; takes it along.</source>
        <translation>Deinstallieren Sie jenes zuerst, oder geben Sie --force an. Eine Deinstallation mit „-p recursive=true“ entfernt es mit.</translation>
    </message>
    <message>
        <source>Uninstall that first, or give --force.</source>
        <translation>Deinstallieren Sie jenes zuerst, oder geben Sie --force an.</translation>
    </message>
    <message>
        <source>Its inputs or labels change.</source>
        <translation>Seine Eingaben oder Labels ändern sich.</translation>
    </message>
    <message>
        <source>No number is free for an id that begins with &apos;%1&apos;.</source>
        <translation>Für eine ID, die mit „%1“ beginnt, ist keine Nummer frei.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; already exists, and is not this Component&apos;s. Give the Component another deployment id, or none, or set auto_inc_suffix.</source>
        <translation>Das Deployment „%1“ existiert bereits und gehört nicht zu dieser Component. Geben Sie der Component eine andere oder keine Deployment-ID, oder setzen Sie auto_inc_suffix.</translation>
    </message>
    <message>
        <source>The update would destroy %1, which its preview did not list. Preview it again.</source>
        <translation>Die Aktualisierung würde %1 löschen, was ihre Vorschau nicht genannt hat. Rufen Sie die Vorschau erneut auf.</translation>
    </message>
    <message>
        <source>The child &apos;%1&apos; is running. Wait for it, or cancel its execution.</source>
        <translation>Das untergeordnete Deployment „%1“ läuft gerade. Warten Sie darauf, oder brechen Sie seine Ausführung ab.</translation>
    </message>
    <message numerus="yes">
        <source>Its blueprint has %n nodes</source>
        <translation>
            <numerusform>Sein Blueprint hat %n Knoten</numerusform>
            <numerusform>Sein Blueprint hat %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Library blueprints</source>
        <translation>Blueprints der Bibliothek</translation>
    </message>
    <message>
        <source>Blueprints in this folder</source>
        <translation>Blueprints in diesem Ordner</translation>
    </message>
    <message>
        <source>%1 holds no blueprint.</source>
        <translation>%1 enthält keinen Blueprint.</translation>
    </message>
    <message>
        <source>%1 is not a blueprint with nodes, so it cannot be a Component.</source>
        <translation>%1 ist kein Blueprint mit Knoten und kann daher keine Component sein.</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Datenbanken</translation>
    </message>
    <message>
        <source>Messaging</source>
        <translation>Messaging</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation>Deployments</translation>
    </message>
    <message>
        <source>The child of %1</source>
        <translation>Das untergeordnete Deployment von %1</translation>
    </message>
    <message>
        <source>Shared, as %1</source>
        <translation>Gemeinsam genutzt, als %1</translation>
    </message>
    <message>
        <source>For its capabilities</source>
        <translation>Wegen seiner Capabilities</translation>
    </message>
    <message>
        <source>As its environment</source>
        <translation>Als seine Umgebung</translation>
    </message>
    <message>
        <source>Shares it</source>
        <translation>Nutzt es mit</translation>
    </message>
    <message>
        <source>It uses</source>
        <translation>Es verwendet</translation>
    </message>
    <message>
        <source>It is used by</source>
        <translation>Es wird verwendet von</translation>
    </message>
    <message>
        <source>It is part of %1 in the deployment %2</source>
        <translation>Es ist Teil von %1 im Deployment %2</translation>
    </message>
    <message>
        <source>The deployment %2 has to finish %1 first</source>
        <translation>Das Deployment %2 muss zuerst %1 abschließen</translation>
    </message>
    <message>
        <source>The %1 of the deployment %2: %3</source>
        <translation>%1 des Deployments %2: %3</translation>
    </message>
    <message>
        <source>In the new child of %1</source>
        <translation>Im neuen untergeordneten Deployment von %1</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>eingereiht</translation>
    </message>
    <message>
        <source>Path or URL of a plugin.yaml, folder, archive, wagon or git repository</source>
        <translation>Pfad oder URL von plugin.yaml, Ordner, Archiv, Wagon oder Git-Repository</translation>
    </message>
    <message>
        <source>It now names another deployment than &apos;%1&apos;.</source>
        <translation>Sie nennt jetzt ein anderes Deployment als „%1“.</translation>
    </message>
    <message>
        <source>Its child &apos;%1&apos; changes.</source>
        <translation>Das untergeordnete Deployment „%1“ ändert sich.</translation>
    </message>
    <message>
        <source>It reads %1, whose child changes.</source>
        <translation>Sie liest %1, dessen untergeordnetes Deployment sich ändert.</translation>
    </message>
    <message>
        <source>The capabilities of &apos;%1&apos; have changed.</source>
        <translation>Die Capabilities von „%1“ haben sich geändert.</translation>
    </message>
    <message>
        <source>Rehearsal: it would join the deployment &apos;%1&apos; now</source>
        <translation>Probelauf: Jetzt würde die Verbindung zum Deployment „%1“ hergestellt</translation>
    </message>
    <message>
        <source>The shared deployment &apos;%1&apos; does not exist. Install it first.</source>
        <translation>Das gemeinsam genutzte Deployment „%1“ existiert nicht. Installieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>The shared deployment &apos;%1&apos; is not installed. Install it first.</source>
        <translation>Das gemeinsam genutzte Deployment „%1“ ist nicht installiert. Installieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>The blueprint&apos;s folder plugins/%1 has no module &apos;%2&apos;.</source>
        <translation>Der Ordner plugins/%1 des Blueprints enthält kein Modul „%2“.</translation>
    </message>
    <message>
        <source>Correct the name, or add the module.</source>
        <translation>Korrigieren Sie den Namen, oder fügen Sie das Modul hinzu.</translation>
    </message>
    <message>
        <source>A workflow can set the status of its own execution only.</source>
        <translation>Ein Workflow kann nur den Status seiner eigenen Ausführung setzen.</translation>
    </message>
    <message>
        <source>It is not built in, and its plugin &apos;%1&apos; has no code. Declare the plugin with a &apos;package_name&apos; and add that with &apos;cyano plugins add&apos;, or put its Python source in the blueprint&apos;s plugins folder.</source>
        <translation>Er ist nicht integriert, und sein Plugin „%1“ hat keinen Code. Deklarieren Sie das Plugin mit einem „package_name“ und fügen Sie das Paket mit „cyano plugins add“ hinzu, oder legen Sie seinen Python-Quellcode in den Ordner plugins des Blueprints.</translation>
    </message>
    <message>
        <source>In the on-demand deployment &apos;%1&apos;, which %2 uses:</source>
        <translation>Im On-Demand-Deployment „%1“, das %2 nutzt:</translation>
    </message>
    <message>
        <source>The deployment keeps no copy of these files, which hold the value of %1: %2</source>
        <translation>Das Deployment speichert keine Kopie dieser Dateien, die den Wert von %1 enthalten: %2</translation>
    </message>
    <message>
        <source>If a script needs one, take the value out of it, or give the secret another value.</source>
        <translation>Wenn ein Skript eine davon braucht, entfernen Sie den Wert daraus oder geben Sie dem Secret einen anderen Wert.</translation>
    </message>
    <message>
        <source>Run it on the deployment &apos;%1&apos;.</source>
        <translation>Führen Sie es auf dem Deployment „%1“ aus.</translation>
    </message>
    <message>
        <source>In the on-demand deployment of %1</source>
        <translation>Im On-Demand-Deployment von %1</translation>
    </message>
    <message>
        <source>In the child of %1</source>
        <translation>Im untergeordneten Deployment von %1</translation>
    </message>
    <message>
        <source>Several children would have the id &apos;%1&apos;. Give each its own, or none, or set auto_inc_suffix.</source>
        <translation>Mehrere untergeordnete Deployments hätten die ID „%1“. Geben Sie jedem eine eigene oder keine ID, oder setzen Sie auto_inc_suffix.</translation>
    </message>
    <message>
        <source>The deployment &apos;%1&apos; is stored, but nothing has run. Go on with &apos;cyano executions start install -d %1&apos;, or remove it with &apos;cyano deployments delete %1&apos;.</source>
        <translation>Das Deployment „%1“ ist gespeichert, aber es wurde nichts ausgeführt. Fahren Sie mit „cyano executions start install -d %1“ fort, oder entfernen Sie es mit „cyano deployments delete %1“.</translation>
    </message>
    <message>
        <source>If the fault is in the code of %1, mend it and add it again: %2</source>
        <translation>Liegt der Fehler im Code von %1, korrigieren Sie ihn und fügen Sie das Plugin erneut hinzu: %2</translation>
    </message>
    <message>
        <source>None of the plugin&apos;s functions can be loaded. For %1, Python says: %2</source>
        <translation>Keine Funktion des Plugins kann geladen werden. Zu %1 meldet Python: %2</translation>
    </message>
    <message>
        <source>%1 cannot import cloudify-common, without which no operation runs. Install version %2 there.</source>
        <translation>%1 kann cloudify-common nicht importieren, ohne das keine Operation läuft. Installieren Sie dort Version %2.</translation>
    </message>
    <message>
        <source>%1 has version %2 of the plugin, and not %3. Install that version there, or add its code with &apos;cyano plugins add&apos;.</source>
        <translation>%1 hat Version %2 des Plugins und nicht %3. Installieren Sie dort diese Version, oder fügen Sie ihren Code mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>%1 could not load cloudify-common and the plugin. %2</source>
        <translation>%1 konnte cloudify-common und das Plugin nicht laden. %2</translation>
    </message>
    <message>
        <source>Using the copy of %1 that was downloaded earlier</source>
        <translation>Die früher heruntergeladene Kopie von %1 wird verwendet</translation>
    </message>
    <message>
        <source>Warning: the library&apos;s %1 comes from the wagon %2, whose checksum is not the lock file&apos;s. To get the locked one, run &apos;cyano plugins remove %1&apos; and then &apos;cyano init&apos;.</source>
        <translation>Warnung: %1 in der Bibliothek stammt aus dem Wagon %2, dessen Prüfsumme nicht die der Lock-Datei ist. Den festgelegten erhalten Sie mit „cyano plugins remove %1“ und danach „cyano init“.</translation>
    </message>
    <message>
        <source>The library has only %1. If the locked code states another version than %2, add it with &apos;--plugin-version %2&apos;. To lock what the library has, run &apos;cyano init&apos; with --upgrade.</source>
        <translation>Die Bibliothek hat nur %1. Nennt der festgelegte Code eine andere Version als %2, fügen Sie ihn mit „--plugin-version %2“ hinzu. Um festzulegen, was die Bibliothek hat, führen Sie „cyano init“ mit --upgrade aus.</translation>
    </message>
    <message>
        <source>Check that the plugin&apos;s environment has this module and all that it imports. To mend the plugin&apos;s code, add it again with &apos;cyano plugins add SOURCE --replace&apos;.</source>
        <translation>Prüfen Sie, ob die Umgebung des Plugins dieses Modul und alles hat, was es importiert. Um den Code des Plugins zu korrigieren, fügen Sie es mit „cyano plugins add SOURCE --replace“ erneut hinzu.</translation>
    </message>
    <message>
        <source>Choose the machine with --from ADDRESS.</source>
        <translation>Wählen Sie die Maschine mit --from ADDRESS.</translation>
    </message>
    <message>
        <source>This address comes from CYANO_AGENT_ADDRESS, which overrides the stored setting.</source>
        <translation>Diese Adresse stammt aus CYANO_AGENT_ADDRESS und hat Vorrang vor der gespeicherten Einstellung.</translation>
    </message>
    <message>
        <source>Go back to the loopback address, which only this machine can reach.</source>
        <translation>Zur Loopback-Adresse zurückkehren, die nur dieser Rechner erreicht.</translation>
    </message>
    <message>
        <source>%1 has errors, so it cannot be compared. Correct the errors first.</source>
        <translation>%1 enthält Fehler und kann daher nicht verglichen werden. Beheben Sie zuerst die Fehler.</translation>
    </message>
    <message>
        <source>Also report as errors the things that only a Cloudify Manager refuses.</source>
        <translation>Auch das als Fehler melden, was nur ein Cloudify Manager ablehnt.</translation>
    </message>
    <message>
        <source>Nothing was written, since other blueprints import a file that would change, and would break. Pass --force to change it all the same.</source>
        <translation>Es wurde nichts geschrieben, da andere Blueprints eine betroffene Datei importieren und ungültig würden. Geben Sie --force an, um sie trotzdem zu ändern.</translation>
    </message>
    <message>
        <source>%1 has changed on disk meanwhile, so nothing was written. Run the command again.</source>
        <translation>%1 wurde inzwischen auf dem Datenträger geändert, daher wurde nichts geschrieben. Führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
        <source>Change an imported file even if that breaks another blueprint that imports it.</source>
        <translation>Eine importierte Datei auch dann ändern, wenn ein anderer Blueprint, der sie importiert, dadurch ungültig wird.</translation>
    </message>
    <message>
        <source>Confirm that the cloud has moved: look for the resources where the login now leads.</source>
        <translation>Bestätigen, dass die Cloud umgezogen ist: die Ressourcen dort suchen, wohin die Anmeldung jetzt führt.</translation>
    </message>
    <message>
        <source>Delete it even if it has installed instances, or other deployments rely on it.</source>
        <translation>Auch löschen, wenn es installierte Instanzen hat oder andere Deployments davon abhängen.</translation>
    </message>
    <message>
        <source>Purge every removed deployment.</source>
        <translation>Alle entfernten Deployments endgültig löschen.</translation>
    </message>
    <message>
        <source>Purge it even if some of its resources may still exist.</source>
        <translation>Auch endgültig löschen, wenn einige seiner Ressourcen noch bestehen könnten.</translation>
    </message>
    <message>
        <source>Accept parameters that the workflow does not declare.</source>
        <translation>Auch Parameter annehmen, die der Workflow nicht deklariert.</translation>
    </message>
    <message>
        <source>Serve an editor as a language server, on standard input and output.</source>
        <translation>Einem Editor über Standardeingabe und -ausgabe als Sprachserver dienen.</translation>
    </message>
    <message>
        <source>Changes nothing. Some editors always pass it.</source>
        <translation>Bewirkt nichts. Manche Editoren übergeben diese Option immer.</translation>
    </message>
    <message>
        <source>Nothing was written, since the blueprint would have new errors. To write it anyway and mend them afterwards, add --force.</source>
        <translation>Es wurde nichts geschrieben, da der Blueprint neue Fehler hätte. Um ihn trotzdem zu schreiben und die Fehler danach zu beheben, ergänzen Sie --force.</translation>
    </message>
    <message>
        <source>Type &apos;yes&apos; to write these changes:</source>
        <translation>Geben Sie „yes“ ein, um diese Änderungen zu schreiben:</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written, since something would be lost or changed. To accept that, add --yes.</source>
        <translation>Es wurde nichts geschrieben, da etwas verloren ginge oder sich ändern würde. Um das hinzunehmen, ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>Nothing was written, since %1 has changed meanwhile. Run the command again.</source>
        <translation>Es wurde nichts geschrieben, da sich %1 inzwischen geändert hat. Führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
        <source>--to must be one of: %1.</source>
        <translation>--to muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Migrated to %1. Files changed: %2.</source>
        <translation>Zu %1 migriert. Geänderte Dateien: %2.</translation>
    </message>
    <message>
        <source>Move a blueprint to another version or dialect of the language, or of OpenStack&apos;s names.</source>
        <translation>Einen Blueprint auf eine andere Version oder einen anderen Dialekt der Sprache oder auf andere OpenStack-Namen umstellen.</translation>
    </message>
    <message>
        <source>Show the changes, and write nothing.</source>
        <translation>Die Änderungen anzeigen und nichts schreiben.</translation>
    </message>
    <message>
        <source>Write without asking, even if something would be lost.</source>
        <translation>Ohne Nachfrage schreiben, auch wenn etwas verloren ginge.</translation>
    </message>
    <message>
        <source>Write without asking, even if the blueprint would have new errors.</source>
        <translation>Ohne Nachfrage schreiben, auch wenn der Blueprint neue Fehler hätte.</translation>
    </message>
    <message>
        <source>cfy has profiles. Copy them with &apos;cyano profiles import&apos;.</source>
        <translation>cfy hat Profile. Kopieren Sie sie mit „cyano profiles import“.</translation>
    </message>
    <message>
        <source>Copy cfy&apos;s profiles, or one of them.</source>
        <translation>Die Profile von cfy oder eines davon kopieren.</translation>
    </message>
    <message>
        <source>Show the log of a deployment that was removed.</source>
        <translation>Das Protokoll eines entfernten Deployments anzeigen.</translation>
    </message>
    <message>
        <source>Put a secret in the keyring, or on the manager.</source>
        <translation>Ein Secret im Schlüsselbund oder auf dem Manager ablegen.</translation>
    </message>
    <message>
        <source>Delete a secret from the keyring, or from the manager.</source>
        <translation>Ein Secret aus dem Schlüsselbund oder vom Manager löschen.</translation>
    </message>
    <message>
        <source>Another command is using the deployment &apos;%1&apos;. Try again when that command has ended.</source>
        <translation>Ein anderer Befehl verwendet gerade das Deployment „%1“. Versuchen Sie es erneut, wenn er beendet ist.</translation>
    </message>
    <message>
        <source>Make a module use the state that its backend holds now.</source>
        <translation>Ein Modul den State verwenden lassen, der jetzt in seinem Backend liegt.</translation>
    </message>
    <message>
        <source>--fingerprint needs the fingerprint that --preview printed.</source>
        <translation>--fingerprint erwartet den Fingerabdruck, den --preview ausgegeben hat.</translation>
    </message>
    <message>
        <source>Do not check for drift; compare only the blueprints.</source>
        <translation>Nicht auf Abweichungen prüfen, nur die Blueprints vergleichen.</translation>
    </message>
    <message>
        <source>Go on even if uninstalling an instance fails.</source>
        <translation>Auch fortfahren, wenn die Deinstallation einer Instanz fehlschlägt.</translation>
    </message>
    <message>
        <source>Update it even if other deployments rely on it.</source>
        <translation>Auch aktualisieren, wenn andere Deployments davon abhängen.</translation>
    </message>
    <message>
        <source>The state folder %1 cannot be created, or belongs to someone else. Set CYANO_HOME to a folder of your own.</source>
        <translation>Der Zustandsordner %1 kann nicht erstellt werden oder gehört jemand anderem. Setzen Sie CYANO_HOME auf einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Cyanotype does not know the property &apos;%1&apos; of &apos;%2&apos;.</source>
        <translation>Cyanotype kennt die Eigenschaft „%1“ von „%2“ nicht.</translation>
    </message>
    <message>
        <source>Dell&apos;s platform may have it. The known ones are %1.</source>
        <translation>Die Plattform von Dell kennt sie womöglich. Bekannt sind %1.</translation>
    </message>
    <message>
        <source>Cyanotype does not know the constraint &apos;%1&apos;, and does not check it.</source>
        <translation>Cyanotype kennt die Einschränkung „%1“ nicht und prüft sie nicht.</translation>
    </message>
    <message>
        <source>Cyanotype does not know the key &apos;%1&apos; in &apos;%2&apos;, and ignores it.</source>
        <translation>Cyanotype kennt den Schlüssel „%1“ in „%2“ nicht und ignoriert ihn.</translation>
    </message>
    <message>
        <source>an endpoint&apos;s service tag</source>
        <translation>das Service-Tag eines Endpunkts</translation>
    </message>
    <message>
        <source>[expression, data]</source>
        <translation>[Ausdruck, Daten]</translation>
    </message>
    <message>
        <source>SOURCE and TARGET work only in a relationship&apos;s operations. For this node, use SELF.</source>
        <translation>SOURCE und TARGET gelten nur in den Operationen einer Beziehung. Verwenden Sie für diesen Knoten SELF.</translation>
    </message>
    <message>
        <source>To use the added version anyway, import it with &apos;?version=%1&apos;.</source>
        <translation>Um die hinzugefügte Version trotzdem zu verwenden, importieren Sie sie mit „?version=%1“.</translation>
    </message>
    <message>
        <source>The group &apos;%1&apos; already lists the input &apos;%2&apos;.</source>
        <translation>Die Gruppe „%1“ enthält die Eingabe „%2“ bereits.</translation>
    </message>
    <message>
        <source>There is no input group &apos;%1&apos;.</source>
        <translation>Es gibt keine Eingabegruppe „%1“.</translation>
    </message>
    <message>
        <source>Declare it under &apos;input_groups&apos;.</source>
        <translation>Deklarieren Sie sie unter „input_groups“.</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; names the group &apos;%2&apos;, but the group &apos;%3&apos; lists it.</source>
        <translation>Die Eingabe „%1“ nennt die Gruppe „%2“, steht aber in der Gruppe „%3“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names the input &apos;%2&apos;, which is not a boolean.</source>
        <translation>„%1“ nennt die Eingabe „%2“, die kein Wahrheitswert ist.</translation>
    </message>
    <message>
        <source>To depend on some of its values, write &apos;%1: { %2: [VALUE, ...] }&apos;.</source>
        <translation>Um von bestimmten Werten abzuhängen, schreiben Sie „%1: { %2: [WERT, ...] }“.</translation>
    </message>
    <message>
        <source>Whether the input &apos;%1&apos; is shown depends on itself.</source>
        <translation>Ob die Eingabe „%1“ angezeigt wird, hängt von ihr selbst ab.</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; can never be %2.</source>
        <translation>Die Eingabe „%1“ kann nie %2 sein.</translation>
    </message>
    <message>
        <source>It applies only when &apos;%1&apos; is false or has no value.</source>
        <translation>Sie gilt nur, wenn „%1“ false ist oder keinen Wert hat.</translation>
    </message>
    <message>
        <source>It applies only when &apos;%1&apos; is true or has a value.</source>
        <translation>Sie gilt nur, wenn „%1“ true ist oder einen Wert hat.</translation>
    </message>
    <message>
        <source>It does not apply when &apos;%1&apos; is %2.</source>
        <translation>Sie gilt nicht, wenn „%1“ %2 ist.</translation>
    </message>
    <message>
        <source>It applies only when &apos;%1&apos; is %2.</source>
        <translation>Sie gilt nur, wenn „%1“ %2 ist.</translation>
    </message>
    <message>
        <source>An update cannot change the input &apos;%1&apos;, which has allow_update: false.</source>
        <translation>Eine Aktualisierung kann die Eingabe „%1“ nicht ändern, da sie allow_update: false hat.</translation>
    </message>
    <message>
        <source>Its default has changed. Put the old default back, or give the input its old value.</source>
        <translation>Ihr Standardwert hat sich geändert. Stellen Sie den alten Standardwert wieder her, oder geben Sie der Eingabe ihren alten Wert.</translation>
    </message>
    <message>
        <source>Keep its value, or make a new deployment.</source>
        <translation>Behalten Sie den Wert bei, oder erstellen Sie ein neues Deployment.</translation>
    </message>
    <message>
        <source>The value given for &apos;%1&apos; is not used.</source>
        <translation>Der für „%1“ angegebene Wert wird nicht verwendet.</translation>
    </message>
    <message>
        <source>The members of a scaling group must all be contained in the same node.</source>
        <translation>Die Mitglieder einer Skalierungsgruppe müssen alle im selben Knoten enthalten sein.</translation>
    </message>
    <message>
        <source>A node&apos;s number of instances is multiplied by the numbers of the containers and groups around it. Lower one of these numbers.</source>
        <translation>Die Instanzzahl eines Knotens wird mit den Zahlen der umgebenden Container und Gruppen multipliziert. Verringern Sie eine dieser Zahlen.</translation>
    </message>
    <message>
        <source>In JMESPath, map, sort_by, min_by and max_by take one &apos;&amp;expression&apos;, and nothing else does.</source>
        <translation>In JMESPath erwarten map, sort_by, min_by und max_by genau einen „&amp;expression“; sonst ist er nirgends erlaubt.</translation>
    </message>
    <message>
        <source>The JMESPath expression expands past the limit of what can be processed.</source>
        <translation>Der JMESPath-Ausdruck wächst über die Grenze dessen hinaus, was verarbeitet werden kann.</translation>
    </message>
    <message>
        <source>JMESPath has no function &apos;%1&apos;.</source>
        <translation>JMESPath hat keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>JMESPath&apos;s function &apos;%1&apos; is given the wrong number of arguments.</source>
        <translation>Die JMESPath-Funktion „%1“ erhält die falsche Zahl von Argumenten.</translation>
    </message>
    <message>
        <source>Argument %1 of JMESPath&apos;s function &apos;%2&apos; is of the wrong type.</source>
        <translation>Argument %1 der JMESPath-Funktion „%2“ hat den falschen Typ.</translation>
    </message>
    <message>
        <source>The JMESPath expression cannot be read at character %1.</source>
        <translation>Der JMESPath-Ausdruck ist bei Zeichen %1 nicht lesbar.</translation>
    </message>
    <message>
        <source>The JMESPath expression has more parts than the limit of %L1.</source>
        <translation>Der JMESPath-Ausdruck hat mehr Teile als die erlaubten %L1.</translation>
    </message>
    <message>
        <source>Anyone who can read the file can see the value. Keep it in a secret, and read it with get_secret.</source>
        <translation>Wer die Datei lesen kann, sieht den Wert. Legen Sie ihn in einem Secret ab und lesen Sie ihn mit get_secret.</translation>
    </message>
    <message>
        <source>The one at %1 is imported later, and replaces this one.</source>
        <translation>Die Definition bei %1 wird später importiert und ersetzt diese.</translation>
    </message>
    <message>
        <source>That file is built in, and is imported as %1</source>
        <translation>Diese Datei ist integriert und wird als %1 importiert</translation>
    </message>
    <message>
        <source>That file is imported as %1</source>
        <translation>Diese Datei wird als %1 importiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a name from another dialect than %2.</source>
        <translation>„%1“ ist ein Name aus einem anderen Dialekt als %2.</translation>
    </message>
    <message>
        <source>Cyanotype reads it as &apos;%1&apos;. Dell&apos;s platform may not.</source>
        <translation>Cyanotype liest ihn als „%1“. Die Plattform von Dell tut das womöglich nicht.</translation>
    </message>
    <message>
        <source>The versions are %1 to %2, and Dell&apos;s %3.</source>
        <translation>Die Versionen sind %1 bis %2 sowie von Dell %3.</translation>
    </message>
    <message>
        <source>Migrate the blueprint to %1, or the import to %2.</source>
        <translation>Migrieren Sie den Blueprint zu %1 oder den Import zu %2.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the script %1 has no place inside this blueprint&apos;s folder.</source>
        <translation>Es wurde nichts eingefügt, da das Skript %1 keinen Platz im Ordner dieses Blueprints hat.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because %1 could not be copied with the nodes. It cannot be read, or the files are more than %2 or larger than 16 MB. Copy it into this blueprint&apos;s folder first.</source>
        <translation>Es wurde nichts eingefügt, da %1 nicht mit den Knoten kopiert werden konnte. Die Datei ist nicht lesbar, oder es sind mehr als %2 Dateien oder mehr als 16 MB. Kopieren Sie sie zuerst in den Ordner dieses Blueprints.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the script %1 uses %2, and this blueprint has a different file of that name. Rename one of the two first.</source>
        <translation>Es wurde nichts eingefügt, da das Skript %1 die Datei %2 verwendet und dieser Blueprint eine andere Datei dieses Namens hat. Benennen Sie zuerst eine der beiden um.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because the script %1 uses %2, which would lie outside this blueprint&apos;s folder.</source>
        <translation>Es wurde nichts eingefügt, da das Skript %1 die Datei %2 verwendet, die außerhalb des Ordners dieses Blueprints läge.</translation>
    </message>
    <message>
        <source>The clipboard is damaged, or comes from another version of Cyanotype. Copy the nodes again.</source>
        <translation>Die Zwischenablage ist beschädigt oder stammt von einer anderen Version von Cyanotype. Kopieren Sie die Knoten erneut.</translation>
    </message>
    <message>
        <source>%1 is defined in %2, and an extraction changes only the main file. Move it there first.</source>
        <translation>%1 ist in %2 definiert, und das Auslagern ändert nur die Hauptdatei. Verschieben Sie die Definition zuerst dorthin.</translation>
    </message>
    <message>
        <source>%1 would have to be installed both before and after the Component. Select it as well.</source>
        <translation>%1 müsste sowohl vor als auch nach der Component installiert werden. Wählen Sie diesen Knoten ebenfalls aus.</translation>
    </message>
    <message>
        <source>The type %1 is called %2 in this blueprint.</source>
        <translation>Der Typ %1 heißt in diesem Blueprint %2.</translation>
    </message>
    <message numerus="yes">
        <source>The nodes brought %n inputs.</source>
        <translation>
            <numerusform>Die Knoten haben %n Eingabe mitgebracht.</numerusform>
            <numerusform>Die Knoten haben %n Eingaben mitgebracht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would not define &apos;%2&apos;, which %3 uses.</source>
        <translation>%1 würde „%2“ nicht definieren, obwohl %3 es verwendet.</translation>
    </message>
    <message>
        <source>%1 would have this error: %2</source>
        <translation>%1 hätte diesen Fehler: %2</translation>
    </message>
    <message>
        <source>%1 cannot be saved, since it is read-only.</source>
        <translation>%1 kann nicht gespeichert werden, da die Datei schreibgeschützt ist.</translation>
    </message>
    <message numerus="yes">
        <source>The nodes brought %n types.</source>
        <translation>
            <numerusform>Die Knoten haben %n Typ mitgebracht.</numerusform>
            <numerusform>Die Knoten haben %n Typen mitgebracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were added to the blueprint&apos;s folder.</source>
        <translation>
            <numerusform>%n Datei wurde zum Ordner des Blueprints hinzugefügt.</numerusform>
            <numerusform>%n Dateien wurden zum Ordner des Blueprints hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The blueprint&apos;s imports have no %1. Import %2.</source>
        <translation>Die Importe des Blueprints enthalten %1 nicht. Importieren Sie %2.</translation>
    </message>
    <message>
        <source>The node template, with the properties that the blueprint gives it.</source>
        <translation>Die Knotenvorlage mit den Eigenschaften, die der Blueprint ihr gibt.</translation>
    </message>
    <message>
        <source>The node&apos;s instance, with its runtime properties.</source>
        <translation>Die Instanz des Knotens mit ihren Laufzeiteigenschaften.</translation>
    </message>
    <message>
        <source>The node that has this relationship.</source>
        <translation>Der Knoten, der diese Beziehung hat.</translation>
    </message>
    <message>
        <source>The node that this relationship leads to.</source>
        <translation>Der Knoten, zu dem diese Beziehung führt.</translation>
    </message>
    <message>
        <source>Writes to the deployment&apos;s log.</source>
        <translation>Schreibt in das Protokoll des Deployments.</translation>
    </message>
    <message>
        <source>The operation that runs this script.</source>
        <translation>Die Operation, die dieses Skript ausführt.</translation>
    </message>
    <message>
        <source>Copies a file of the blueprint, and gives the copy&apos;s path.</source>
        <translation>Kopiert eine Datei des Blueprints und liefert den Pfad der Kopie.</translation>
    </message>
    <message>
        <source>Copies a file of the blueprint through Jinja2, and gives the copy&apos;s path.</source>
        <translation>Kopiert eine Datei des Blueprints, mit Jinja2 gerendert, und liefert den Pfad der Kopie.</translation>
    </message>
    <message>
        <source>Copies a folder of the blueprint, and gives the copy&apos;s path.</source>
        <translation>Kopiert einen Ordner des Blueprints und liefert den Pfad der Kopie.</translation>
    </message>
    <message>
        <source>Gives the content of a file of the blueprint.</source>
        <translation>Liefert den Inhalt einer Datei des Blueprints.</translation>
    </message>
    <message>
        <source>Gives the content of a file of the blueprint, rendered by Jinja2.</source>
        <translation>Liefert den Inhalt einer Datei des Blueprints, mit Jinja2 gerendert.</translation>
    </message>
    <message>
        <source>Sets the operation&apos;s result.</source>
        <translation>Setzt das Ergebnis der Operation.</translation>
    </message>
    <message>
        <source>Asks for another attempt.</source>
        <translation>Fordert einen weiteren Versuch an.</translation>
    </message>
    <message>
        <source>Fails the operation, with no further attempt.</source>
        <translation>Lässt die Operation ohne weiteren Versuch fehlschlagen.</translation>
    </message>
    <message>
        <source>Reboots the host once the script has ended.</source>
        <translation>Startet den Host neu, sobald das Skript beendet ist.</translation>
    </message>
    <message>
        <source>Is node-instance, or relationship-instance in a relationship&apos;s operation.</source>
        <translation>Ist node-instance, in der Operation einer Beziehung relationship-instance.</translation>
    </message>
    <message>
        <source>Whether this operation had begun before its execution was resumed.</source>
        <translation>Ob diese Operation schon begonnen hatte, bevor ihre Ausführung wiederaufgenommen wurde.</translation>
    </message>
    <message>
        <source>The values that operations store on this instance.</source>
        <translation>Die Werte, die Operationen in dieser Instanz speichern.</translation>
    </message>
    <message>
        <source>The address of the host that this instance is on.</source>
        <translation>Die Adresse des Hosts, auf dem diese Instanz liegt.</translation>
    </message>
    <message>
        <source>The number of this instance among those of its node.</source>
        <translation>Die Nummer dieser Instanz unter denen ihres Knotens.</translation>
    </message>
    <message>
        <source>Stores the changed runtime properties now.</source>
        <translation>Speichert die geänderten Laufzeiteigenschaften sofort.</translation>
    </message>
    <message>
        <source>Reads the runtime properties again.</source>
        <translation>Liest die Laufzeiteigenschaften neu.</translation>
    </message>
    <message>
        <source>The node&apos;s properties, which a script cannot change.</source>
        <translation>Die Eigenschaften des Knotens, die ein Skript nicht ändern kann.</translation>
    </message>
    <message>
        <source>%1 is read-only here, since it comes from the import &apos;%2&apos; and is not one of this blueprint&apos;s own files.</source>
        <translation>%1 ist hier schreibgeschützt, da es aus dem Import „%2“ stammt und keine eigene Datei dieses Blueprints ist.</translation>
    </message>
    <message>
        <source>The cloud no longer has that resource.</source>
        <translation>Diese Ressource gibt es in der Cloud nicht mehr.</translation>
    </message>
    <message>
        <source>The blueprint already has that resource, as the node &apos;%1&apos;.</source>
        <translation>Der Blueprint enthält diese Ressource bereits als Knoten „%1“.</translation>
    </message>
    <message>
        <source>The name is also used for a file. Start it with a letter, and use letters, digits, dashes and underscores.</source>
        <translation>Der Name wird auch für eine Datei verwendet. Beginnen Sie mit einem Buchstaben, und verwenden Sie Buchstaben, Ziffern, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>%1 is imported under a namespace, so it can only use names that start with &apos;%2&apos;. It cannot use &apos;%3&apos;.</source>
        <translation>%1 wird unter einem Namensraum importiert und kann daher nur Namen verwenden, die mit „%2“ beginnen. „%3“ ist dort nicht verwendbar.</translation>
    </message>
    <message>
        <source>%1 was not written, because it is outside the blueprint&apos;s folder.</source>
        <translation>%1 wurde nicht geschrieben, da die Datei außerhalb des Blueprint-Ordners liegt.</translation>
    </message>
    <message>
        <source>The property %1 is removed, because the new type does not have it.</source>
        <translation>Die Eigenschaft %1 wird entfernt, da der neue Typ sie nicht hat.</translation>
    </message>
    <message>
        <source>The property %1 is removed, because the new type needs a value of the type %2.</source>
        <translation>Die Eigenschaft %1 wird entfernt, da der neue Typ einen Wert vom Typ %2 braucht.</translation>
    </message>
    <message>
        <source>The settings of the operation %1 are removed, because the new type does not run it.</source>
        <translation>Die Einstellungen der Operation %1 werden entfernt, da der neue Typ sie nicht ausführt.</translation>
    </message>
    <message>
        <source>%1 breaks: %2</source>
        <translation>%1 wird ungültig: %2</translation>
    </message>
    <message>
        <source>%1 is no longer a host, so the scripts of %2 no longer run on it.</source>
        <translation>%1 ist kein Host mehr, daher laufen die Skripte von %2 nicht mehr darauf.</translation>
    </message>
    <message>
        <source>%1 becomes a host, so the scripts of %2 now run on it.</source>
        <translation>%1 wird zum Host, daher laufen die Skripte von %2 nun darauf.</translation>
    </message>
    <message>
        <source>These operations of the old type no longer run: %1.</source>
        <translation>Diese Operationen des alten Typs laufen nicht mehr: %1.</translation>
    </message>
    <message>
        <source>The new type runs other code for %1.</source>
        <translation>Der neue Typ führt für %1 anderen Code aus.</translation>
    </message>
    <message>
        <source>The blueprint reads %1 from %2 at run time. Check that the new type sets the same.</source>
        <translation>Der Blueprint liest zur Laufzeit %1 von %2. Prüfen Sie, ob der neue Typ dasselbe setzt.</translation>
    </message>
    <message>
        <source>%1 keeps its %2 relationship to %3, which is meant for other types.</source>
        <translation>%1 behält seine Beziehung %2 zu %3, die für andere Typen gedacht ist.</translation>
    </message>
    <message>
        <source>No import defines a node type called &apos;%1&apos;.</source>
        <translation>Kein Import definiert einen Knotentyp namens „%1“.</translation>
    </message>
    <message>
        <source>Its file is imported more than once, so the type of %1 changes too.</source>
        <translation>Seine Datei wird mehrfach importiert, daher ändert sich auch der Typ von %1.</translation>
    </message>
    <message>
        <source>The blueprint has no node called &apos;%1&apos;.</source>
        <translation>Der Blueprint hat keinen Knoten namens „%1“.</translation>
    </message>
    <message>
        <source>&apos;path&apos; must lead to a definition, such as an input or a type, or to a type&apos;s property.</source>
        <translation>„path“ muss zu einer Definition führen, etwa einer Eingabe oder einem Typ, oder zu einer Eigenschaft eines Typs.</translation>
    </message>
    <message>
        <source>Nodes cannot be extracted here, because no new file can be written.</source>
        <translation>Hier lassen sich keine Knoten auslagern, da keine neue Datei geschrieben werden kann.</translation>
    </message>
    <message>
        <source>The commands would also change %1, so the result cannot go to another file. Edit the blueprint in place, or edit a copy of its folder.</source>
        <translation>Die Befehle würden auch %1 ändern, daher kann das Ergebnis nicht in eine andere Datei geschrieben werden. Bearbeiten Sie den Blueprint direkt oder eine Kopie seines Ordners.</translation>
    </message>
    <message>
        <source>These relationships are written in different files, so the imports decide their order.</source>
        <translation>Diese Beziehungen stehen in verschiedenen Dateien, daher bestimmen die Importe ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 is removed too, since the file that defines both is imported twice.</source>
        <translation>%1 wird ebenfalls entfernt, da die Datei, die beide definiert, zweimal importiert wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would need two names, since a file is imported twice.</source>
        <translation>„%1“ bräuchte zwei Namen, da eine Datei zweimal importiert wird.</translation>
    </message>
    <message>
        <source>The blueprint has no %1.</source>
        <translation>%1 gibt es im Blueprint nicht.</translation>
    </message>
    <message>
        <source>None of the files was changed.</source>
        <translation>Keine der Dateien wurde geändert.</translation>
    </message>
    <message>
        <source>Only these files were saved: %1.</source>
        <translation>Nur diese Dateien wurden gespeichert: %1.</translation>
    </message>
    <message>
        <source>It is set by %1.</source>
        <translation>Wird von %1 gesetzt.</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>nur in %1</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The blueprint reads it.</source>
        <translation>Der Blueprint liest diesen Wert.</translation>
    </message>
    <message>
        <source>%1 would use &apos;%2&apos;, which it does not define.</source>
        <translation>%1 würde „%2“ verwenden, ohne es zu definieren.</translation>
    </message>
    <message>
        <source>%1 also uses &apos;%2&apos; and is read-only, so this change would break the blueprint.</source>
        <translation>%1 verwendet „%2“ ebenfalls und ist schreibgeschützt, daher würde diese Änderung den Blueprint ungültig machen.</translation>
    </message>
    <message>
        <source>What Dell&apos;s platform knows of the endpoint with a service tag.</source>
        <translation>Was die Plattform von Dell über den Endpunkt mit einem Service-Tag weiß.</translation>
    </message>
    <message>
        <source>What a JMESPath expression selects from a value.</source>
        <translation>Was ein JMESPath-Ausdruck aus einem Wert auswählt.</translation>
    </message>
    <message>
        <source>plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Cyanotype. Upgrade to use it.</source>
        <translation>%1 stammt von einer neueren Version von Cyanotype. Aktualisieren Sie Cyanotype, um die Datei zu verwenden.</translation>
    </message>
    <message>
        <source>The packages that it needs are not available offline. uv said:
%1</source>
        <translation>Die benötigten Pakete sind offline nicht verfügbar. uv meldete:
%1</translation>
    </message>
    <message>
        <source>The download from %1 cannot be used. %2</source>
        <translation>Der Download von %1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>%1 is a git repository, and git is not installed. Install git, and try again.</source>
        <translation>%1 ist ein Git-Repository, und git ist nicht installiert. Installieren Sie git, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cyanotype cannot tell whether a deployment uses %1. %2</source>
        <translation>Cyanotype kann nicht feststellen, ob ein Deployment %1 verwendet. %2</translation>
    </message>
    <message>
        <source>The download from %1 is not a wagon (a plugin&apos;s .wgn package).</source>
        <translation>Der Download von %1 ist kein Wagon (das .wgn-Paket eines Plugins).</translation>
    </message>
    <message>
        <source>This import is still being fetched.</source>
        <translation>Dieser Import wird noch abgerufen.</translation>
    </message>
    <message>
        <source>The editor opened %1 without its text.</source>
        <translation>Der Editor hat %1 ohne den Text geöffnet.</translation>
    </message>
    <message>
        <source>A change to %1 could not be read. Close the file, and open it again.</source>
        <translation>Eine Änderung an %1 war nicht lesbar. Schließen Sie die Datei, und öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 is not checked, since it is larger than the limit of %2 MB.</source>
        <translation>%1 wird nicht geprüft, da die Datei größer als die erlaubten %2 MB ist.</translation>
    </message>
    <message>
        <source>A message must start with &apos;Content-Length: N&apos; and an empty line.</source>
        <translation>Eine Nachricht muss mit „Content-Length: N“ und einer Leerzeile beginnen.</translation>
    </message>
    <message>
        <source>The message&apos;s Content-Length is not a number of bytes.</source>
        <translation>Die Content-Length der Nachricht ist keine Anzahl von Bytes.</translation>
    </message>
    <message>
        <source>The message is larger than the limit of %1 MB.</source>
        <translation>Die Nachricht ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>%1 is not valid YAML. Mend that first.</source>
        <translation>%1 ist kein gültiges YAML. Beheben Sie das zuerst.</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a node, an input, an output, a group, a type or a type&apos;s property.</source>
        <translation>Setzen Sie den Cursor auf den Namen eines Knotens, einer Eingabe, einer Ausgabe, einer Gruppe, eines Typs oder einer Eigenschaft eines Typs.</translation>
    </message>
    <message>
        <source>Nothing defines &apos;%1&apos;, so it cannot be renamed.</source>
        <translation>„%1“ ist nirgends definiert und kann daher nicht umbenannt werden.</translation>
    </message>
    <message>
        <source>%1 also imports %2, and the rename cannot be made there. %3</source>
        <translation>%1 importiert %2 ebenfalls, und dort ist die Umbenennung nicht möglich. %3</translation>
    </message>
    <message>
        <source>The problem is here.</source>
        <translation>Das Problem liegt hier.</translation>
    </message>
    <message>
        <source>This is part of the problem.</source>
        <translation>Dies gehört zum Problem.</translation>
    </message>
    <message>
        <source>A message must be an object with a &apos;method&apos;, and any &apos;id&apos; must be an integer or a string.</source>
        <translation>Eine Nachricht muss ein Objekt mit „method“ sein, und eine „id“ muss eine ganze Zahl oder ein Text sein.</translation>
    </message>
    <message>
        <source>The first request must be &apos;initialize&apos;.</source>
        <translation>Die erste Anfrage muss „initialize“ sein.</translation>
    </message>
    <message>
        <source>It is too late for the request &apos;%1&apos;.</source>
        <translation>Für die Anfrage „%1“ ist es zu spät.</translation>
    </message>
    <message>
        <source>The request &apos;%1&apos; is not known.</source>
        <translation>Die Anfrage „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>The request is missing its &apos;%1&apos;.</source>
        <translation>Der Anfrage fehlt „%1“.</translation>
    </message>
    <message>
        <source>The value is now in the keyring, as the secret %1.</source>
        <translation>Der Wert liegt jetzt als Secret %1 im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The text has changed since this fix was offered. Ask for it again.</source>
        <translation>Der Text hat sich geändert, seit diese Korrektur angeboten wurde. Fordern Sie sie erneut an.</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; becomes &apos;%2&apos;, with no version, since the dialects number their plugins differently.</source>
        <translation>Der Import „%1“ wird zu „%2“ ohne Version, da die Dialekte ihre Plugins verschieden nummerieren.</translation>
    </message>
    <message>
        <source>%1 has no function &apos;%2&apos;, and would take this call for plain data.</source>
        <translation>%1 hat keine Funktion „%2“ und hielte diesen Aufruf für einfache Daten.</translation>
    </message>
    <message>
        <source>%1 has no &apos;%2&apos;, so it is removed. Places in this file: %3.</source>
        <translation>%1 kennt „%2“ nicht, daher wird es entfernt. Stellen in dieser Datei: %3.</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; stays as it is. Replace it if you have a release of it for %2.</source>
        <translation>Der Import „%1“ bleibt unverändert. Ersetzen Sie ihn, falls Sie eine Ausgabe davon für %2 haben.</translation>
    </message>
    <message>
        <source>This script imports &apos;%1&apos;. A platform that runs %2 calls that package &apos;%3&apos;.</source>
        <translation>Dieses Skript importiert „%1“. Auf einer Plattform für %2 heißt dieses Paket „%3“.</translation>
    </message>
    <message>
        <source>This text has the name &apos;%1&apos;, which is &apos;%2&apos; in %3.</source>
        <translation>Dieser Text enthält den Namen „%1“, der in %3 „%2“ lautet.</translation>
    </message>
    <message>
        <source>The Component &apos;%1&apos; deploys another blueprint. Migrate that one by itself.</source>
        <translation>Die Component „%1“ stellt einen anderen Blueprint bereit. Migrieren Sie diesen gesondert.</translation>
    </message>
    <message>
        <source>%1 has no tosca_definitions_version. If it is an include, migrate the blueprint that imports it.</source>
        <translation>%1 hat keine tosca_definitions_version. Falls die Datei nur importiert wird, migrieren Sie den Blueprint, der sie importiert.</translation>
    </message>
    <message>
        <source>Other blueprints import this file, and may not be valid until you migrate them too: %1.</source>
        <translation>Andere Blueprints importieren diese Datei und sind womöglich ungültig, bis Sie sie ebenfalls migrieren: %1.</translation>
    </message>
    <message>
        <source>Errors that the blueprint would have</source>
        <translation>Fehler, die der Blueprint hätte</translation>
    </message>
    <message>
        <source>What would be lost or changed</source>
        <translation>Was verloren ginge oder sich ändern würde</translation>
    </message>
    <message>
        <source>Left as it is, for you to check</source>
        <translation>Unverändert, bitte prüfen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; keeps its version 2 type. %2</source>
        <translation>„%1“ behält seinen Typ aus Version 2. %2</translation>
    </message>
    <message>
        <source>An update replaces a node whose type has changed, and its data is lost. Keep the old blueprint for any deployment that is live.</source>
        <translation>Eine Aktualisierung ersetzt einen Knoten, dessen Typ sich geändert hat, und seine Daten gehen verloren. Behalten Sie den alten Blueprint für jedes aktive Deployment.</translation>
    </message>
    <message>
        <source>A function reads its &apos;%1&apos;, which version 3 does not have.</source>
        <translation>Eine Funktion liest sein „%1“, das Version 3 nicht hat.</translation>
    </message>
    <message>
        <source>It shares its type with &apos;%1&apos;.</source>
        <translation>Er teilt seinen Typ mit „%1“.</translation>
    </message>
    <message>
        <source>This text has &apos;%1&apos;, which a node of version 3 calls &apos;%2&apos;.</source>
        <translation>Dieser Text enthält „%1“, was bei einem Knoten der Version 3 „%2“ heißt.</translation>
    </message>
    <message>
        <source>This text has &apos;%1&apos;, which version 3 does not have.</source>
        <translation>Dieser Text enthält „%1“, was Version 3 nicht hat.</translation>
    </message>
    <message>
        <source>A function gives its &apos;%1&apos;, which version 3 reads differently.</source>
        <translation>Eine Funktion liefert sein „%1“, das Version 3 anders liest.</translation>
    </message>
    <message>
        <source>Version 3 has nothing that does what its &apos;%1&apos; does.</source>
        <translation>Version 3 hat keine Entsprechung für sein „%1“.</translation>
    </message>
    <message>
        <source>Version 2 ignores its field &apos;%1&apos;, and version 3 would not.</source>
        <translation>Version 2 ignoriert sein Feld „%1“, Version 3 täte das nicht.</translation>
    </message>
    <message>
        <source>Version 3 has no such type.</source>
        <translation>Version 3 hat keinen solchen Typ.</translation>
    </message>
    <message>
        <source>It or its type is in a file that is not the blueprint&apos;s own.</source>
        <translation>Er oder sein Typ steht in einer Datei, die nicht zum Blueprint selbst gehört.</translation>
    </message>
    <message>
        <source>Its type %1 declares &apos;%2&apos;.</source>
        <translation>Sein Typ %1 deklariert „%2“.</translation>
    </message>
    <message>
        <source>It has both &apos;%1&apos; and &apos;%2&apos;.</source>
        <translation>Er hat sowohl „%1“ als auch „%2“.</translation>
    </message>
    <message>
        <source>It has both &apos;%1&apos; and a relationship for the same thing, and version 3 takes only one.</source>
        <translation>Er hat sowohl „%1“ als auch eine Beziehung für denselben Zweck, und Version 3 erlaubt nur eines davon.</translation>
    </message>
    <message>
        <source>Version 3 reads the input &apos;%1&apos; of its operation %2 differently.</source>
        <translation>Version 3 liest die Eingabe „%1“ seiner Operation %2 anders.</translation>
    </message>
    <message>
        <source>The plan gains %1.</source>
        <translation>Im Plan kommt %1 hinzu.</translation>
    </message>
    <message>
        <source>The plan loses %1.</source>
        <translation>Im Plan entfällt %1.</translation>
    </message>
    <message>
        <source>The plan has another value for %1.</source>
        <translation>Der Plan hat einen anderen Wert für %1.</translation>
    </message>
    <message>
        <source>Nodes: %1.</source>
        <translation>Knoten: %1.</translation>
    </message>
    <message>
        <source>Inputs: %1.</source>
        <translation>Eingaben: %1.</translation>
    </message>
    <message>
        <source>The blueprint has errors already, so its plan could not be compared.</source>
        <translation>Der Blueprint enthält bereits Fehler, daher ließ sich sein Plan nicht vergleichen.</translation>
    </message>
    <message>
        <source>A file may hold only one YAML document. Remove this &apos;---&apos; line, or move the rest to another file.</source>
        <translation>Eine Datei darf nur ein YAML-Dokument enthalten. Entfernen Sie diese Zeile „---“, oder verschieben Sie den Rest in eine andere Datei.</translation>
    </message>
    <message>
        <source>Between double quotes a backslash starts an escape, and this is not a valid escape.</source>
        <translation>In doppelten Anführungszeichen leitet ein Backslash eine Escape-Sequenz ein, und diese ist ungültig.</translation>
    </message>
    <message>
        <source>%1 is ready, and waits for another operation to finish: at most %2 operations run at once, and only one at a time may change an instance&apos;s runtime properties.</source>
        <translation>%1 ist bereit und wartet auf das Ende einer anderen Operation: Höchstens %2 Operationen laufen gleichzeitig, und jeweils nur eine darf die Laufzeiteigenschaften einer Instanz ändern.</translation>
    </message>
    <message>
        <source>%1 is ready, and waits for another operation to finish: at most %2 operations run at once.</source>
        <translation>%1 ist bereit und wartet auf das Ende einer anderen Operation: Die Zahl gleichzeitiger Operationen ist auf %2 begrenzt.</translation>
    </message>
    <message>
        <source>get_inventory needs Dell&apos;s platform, which keeps the inventory of devices.</source>
        <translation>get_inventory braucht die Plattform von Dell, die das Geräteinventar führt.</translation>
    </message>
    <message>
        <source>%1 refers to no instance here. Name a node instead.</source>
        <translation>%1 bezeichnet hier keine Instanz. Nennen Sie stattdessen einen Knoten.</translation>
    </message>
    <message>
        <source>These inputs are not checked against their valid values: %1.</source>
        <translation>Diese Eingaben werden nicht gegen ihre gültigen Werte geprüft: %1.</translation>
    </message>
    <message>
        <source>Take the value from an input, or only rehearse the blueprint here.</source>
        <translation>Nehmen Sie den Wert aus einer Eingabe, oder führen Sie hier nur einen Probelauf aus.</translation>
    </message>
    <message>
        <source>That was the last of %1 attempts. The operation&apos;s max_retries, or else --task-retries, sets the number of retries.</source>
        <translation>Das war der letzte von %1 Versuchen. max_retries der Operation oder sonst --task-retries legt die Zahl der Wiederholungen fest.</translation>
    </message>
    <message>
        <source>An instance failed its status check, and has no heal operation. To update it all the same, give --skip-heal.</source>
        <translation>Eine Instanz hat ihre Statusprüfung nicht bestanden und hat keine Operation heal. Um sie trotzdem zu aktualisieren, geben Sie --skip-heal an.</translation>
    </message>
    <message>
        <source>The new blueprint has fewer instances of this node, or of its container or group.</source>
        <translation>Der neue Blueprint hat weniger Instanzen dieses Knotens, seines Containers oder seiner Gruppe.</translation>
    </message>
    <message>
        <source>The new blueprint has more instances of this node, or of its container or group.</source>
        <translation>Der neue Blueprint hat mehr Instanzen dieses Knotens, seines Containers oder seiner Gruppe.</translation>
    </message>
    <message>
        <source>The link has not been established.</source>
        <translation>Die Verknüpfung wurde nicht hergestellt.</translation>
    </message>
    <message>
        <source>The instances that are not replaced keep their old links, which would form a cycle with the new links. Update without --skip-reinstall.</source>
        <translation>Die nicht ersetzten Instanzen behalten ihre alten Verknüpfungen, die mit den neuen einen Zyklus bilden würden. Aktualisieren Sie ohne --skip-reinstall.</translation>
    </message>
    <message>
        <source>An earlier run began to uninstall it.</source>
        <translation>Ein früherer Lauf hat begonnen, sie zu deinstallieren.</translation>
    </message>
    <message>
        <source>The check_drift of &apos;%1&apos; reports no difference, so nothing runs for it. Its delete operation will get the new values, and may miss what its create operation made with the old values.</source>
        <translation>Das check_drift von „%1“ meldet keinen Unterschied, daher wird dafür nichts ausgeführt. Die Operation delete erhält die neuen Werte und übersieht womöglich, was die Operation create mit den alten Werten angelegt hat.</translation>
    </message>
    <message>
        <source>It has no address. Give the host an ip property, or have an operation set the runtime property ip.</source>
        <translation>Der Host hat keine Adresse. Geben Sie ihm die Eigenschaft ip, oder lassen Sie eine Operation die Laufzeiteigenschaft ip setzen.</translation>
    </message>
    <message>
        <source>The agent has stopped contacting this machine. Check that its host is running and can reach this machine.</source>
        <translation>Der Agent meldet sich nicht mehr bei diesem Rechner. Prüfen Sie, ob sein Host läuft und diesen Rechner erreicht.</translation>
    </message>
    <message>
        <source>The agent&apos;s report on the script cannot be read.</source>
        <translation>Der Bericht des Agenten über das Skript ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The agent is not on its host. Reinstall it.</source>
        <translation>Der Agent fehlt auf seinem Host. Installieren Sie ihn neu.</translation>
    </message>
    <message>
        <source>The agent dialled back after its enrolment token had expired. Reinstall the agent.</source>
        <translation>Der Agent hat sich erst zurückgemeldet, als sein Registrierungstoken abgelaufen war. Installieren Sie den Agenten neu.</translation>
    </message>
    <message>
        <source>This ctx call needs a Cloudify Manager.</source>
        <translation>Dieser ctx-Aufruf erfordert einen Cloudify Manager.</translation>
    </message>
    <message>
        <source>These properties cannot be written that way. To store a value, use &apos;ctx instance runtime-properties NAME VALUE&apos;.</source>
        <translation>Diese Eigenschaften lassen sich so nicht schreiben. Um einen Wert zu speichern, verwenden Sie „ctx instance runtime-properties NAME VALUE“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be set, because the value before it in the path has no such key or index.</source>
        <translation>„%1“ lässt sich nicht setzen, da der Wert davor im Pfad keinen solchen Schlüssel oder Index hat.</translation>
    </message>
    <message>
        <source>%1 imports %2, which the scripts&apos; %3 package does not have.</source>
        <translation>%1 importiert %2, was das Paket %3 für Skripte nicht enthält.</translation>
    </message>
    <message>
        <source>This needs Python 3, but python3 is not on the PATH. Install it, or set CYANO_PYTHON to its path.</source>
        <translation>Dafür ist Python 3 nötig, aber python3 liegt nicht im PATH. Installieren Sie es, oder setzen Sie CYANO_PYTHON auf seinen Pfad.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no agent to run this. An operation that runs before the agent is installed needs the executor %2.</source>
        <translation>„%1“ hat keinen Agenten, der dies ausführen könnte. Eine Operation, die vor der Installation des Agenten läuft, braucht den Executor %2.</translation>
    </message>
    <message>
        <source>No password can be made, because every kind of character is set to -1. Allow at least one kind.</source>
        <translation>Es lässt sich kein Passwort erzeugen, da jede Zeichenart auf -1 gesetzt ist. Erlauben Sie mindestens eine Art.</translation>
    </message>
    <message>
        <source>The required characters do not fit in a password of length %1. Raise the length, or require fewer.</source>
        <translation>Die verlangten Zeichen passen nicht in ein Passwort der Länge %1. Erhöhen Sie die Länge, oder verlangen Sie weniger.</translation>
    </message>
    <message>
        <source>The SharedResource names no deployment. Set its resource_config.deployment.id.</source>
        <translation>Die SharedResource nennt kein Deployment. Setzen Sie ihre resource_config.deployment.id.</translation>
    </message>
    <message>
        <source>The %1 plugin needs Dell&apos;s platform, and cannot run on this machine.</source>
        <translation>Das Plugin %1 braucht die Plattform von Dell und kann auf diesem Rechner nicht laufen.</translation>
    </message>
    <message>
        <source>You can still rehearse its operations here.</source>
        <translation>Ein Probelauf seiner Operationen ist hier trotzdem möglich.</translation>
    </message>
    <message>
        <source>The workflow &apos;%1&apos; needs Dell&apos;s platform.</source>
        <translation>Der Workflow „%1“ braucht die Plattform von Dell.</translation>
    </message>
    <message>
        <source>The proxy_settings of &apos;%1&apos; name a device to connect through, which needs Dell&apos;s platform. To connect directly, set &apos;disable: true&apos; there.</source>
        <translation>Die proxy_settings von „%1“ nennen ein Gerät, über das verbunden werden soll; dafür ist die Plattform von Dell nötig. Um direkt zu verbinden, setzen Sie dort „disable: true“.</translation>
    </message>
    <message>
        <source>The built-in Fabric plugin has only run_script and run_commands. Use those, or add the real plugin with &apos;cyano plugins add&apos;.</source>
        <translation>Das integrierte Fabric-Plugin hat nur run_script und run_commands. Verwenden Sie diese, oder fügen Sie das echte Plugin mit „cyano plugins add“ hinzu.</translation>
    </message>
    <message>
        <source>Connecting directly, since only Dell&apos;s platform has its proxy.</source>
        <translation>Es wird direkt verbunden, da nur die Plattform von Dell diesen Proxy hat.</translation>
    </message>
    <message>
        <source>The node now refers to another resource. The external resource that it used before is not deleted.</source>
        <translation>Der Knoten verweist jetzt auf eine andere Ressource. Die bisher verwendete externe Ressource wird nicht gelöscht.</translation>
    </message>
    <message>
        <source>What the blueprint adds to the external resource is removed and added again. The resource itself is not deleted.</source>
        <translation>Was der Blueprint zur externen Ressource hinzufügt, wird entfernt und erneut hinzugefügt. Die Ressource selbst wird nicht gelöscht.</translation>
    </message>
    <message>
        <source>The node will now use an external resource, so the resource that it made is deleted.</source>
        <translation>Der Knoten verwendet nun eine externe Ressource, daher wird die von ihm erstellte gelöscht.</translation>
    </message>
    <message>
        <source>The %1 was not found in the moved cloud, and may remain where it was made.</source>
        <translation>Die Ressource %1 wurde in der umgezogenen Cloud nicht gefunden und besteht womöglich dort weiter, wo sie angelegt wurde.</translation>
    </message>
    <message>
        <source>The cloud chooses the id. To use the existing resource with this id, set use_external_resource.</source>
        <translation>Die ID vergibt die Cloud. Um die vorhandene Ressource mit dieser ID zu verwenden, setzen Sie use_external_resource.</translation>
    </message>
    <message>
        <source>Nova does not apply a server&apos;s security groups to existing ports. Set the security groups on the ports.</source>
        <translation>Nova wendet die Sicherheitsgruppen eines Servers nicht auf vorhandene Ports an. Geben Sie die Sicherheitsgruppen bei den Ports an.</translation>
    </message>
    <message>
        <source>These nodes are counted: %1. Delete resources that you do not need, or ask for a larger quota.</source>
        <translation>Gezählt wurden diese Knoten: %1. Löschen Sie nicht benötigte Ressourcen, oder bitten Sie um ein größeres Kontingent.</translation>
    </message>
    <message>
        <source>The workflow asked for the operation &apos;%1&apos;, which ran nothing on &apos;%2&apos; because it could mean any of %3. Name it in full.</source>
        <translation>Der Workflow hat die Operation „%1“ angefordert, die auf „%2“ nichts ausgeführt hat, da jede von diesen gemeint sein kann: %3. Geben Sie den vollständigen Namen an.</translation>
    </message>
    <message>
        <source>The workflow asked for the operation &apos;%1&apos;, which no node or relationship has.</source>
        <translation>Der Workflow hat die Operation „%1“ angefordert, die kein Knoten und keine Beziehung hat.</translation>
    </message>
    <message>
        <source>The workflow made tasks for %1, but never executed them. In graph mode, add each task to the graph, and then call graph.execute().</source>
        <translation>Der Workflow hat Aufgaben für %1 erstellt, sie aber nie ausgeführt. Fügen Sie im Graph-Modus jede Aufgabe zum Graphen hinzu, und rufen Sie dann graph.execute() auf.</translation>
    </message>
    <message>
        <source>Its Python process keeps exiting.</source>
        <translation>Sein Python-Prozess beendet sich immer wieder.</translation>
    </message>
    <message>
        <source>A workflow cannot use an operation&apos;s ctx. Use the workflow&apos;s own ctx.</source>
        <translation>Ein Workflow kann den ctx einer Operation nicht verwenden. Verwenden Sie den ctx des Workflows.</translation>
    </message>
    <message>
        <source>No operation was run. %1</source>
        <translation>Es wurde keine Operation ausgeführt. %1</translation>
    </message>
    <message>
        <source>Put the agent&apos;s placeholders in that resource&apos;s block.</source>
        <translation>Fügen Sie die Platzhalter des Agenten in den Block dieser Ressource ein.</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; holds the agent&apos;s install placeholder, but no resource of its module uses it.</source>
        <translation>%1 von „%2“ enthält den Installationsplatzhalter des Agenten, aber keine Ressource des Moduls verwendet ihn.</translation>
    </message>
    <message>
        <source>No machine will get an agent from it. Use it in a machine&apos;s user data.</source>
        <translation>So erhält keine Maschine einen Agenten. Verwenden Sie ihn in den User Data einer Maschine.</translation>
    </message>
    <message>
        <source>%1 of &apos;%2&apos; is given the agent&apos;s install placeholder, but Windows does not run its custom data.</source>
        <translation>%1 von „%2“ erhält den Installationsplatzhalter des Agenten, aber Windows führt seine Custom Data nicht aus.</translation>
    </message>
    <message>
        <source>If the process that holds the lock is no longer running, release it with: %1</source>
        <translation>Falls der Prozess, der die Sperre hält, nicht mehr läuft, heben Sie sie so auf: %1</translation>
    </message>
    <message>
        <source>The deployment now uses the state in the backend (%1). An uninstall will destroy all that it lists, such as %2.</source>
        <translation>Das Deployment verwendet jetzt den State im Backend (%1). Eine Deinstallation zerstört alles, was er enthält, etwa %2.</translation>
    </message>
    <message>
        <source>It is written in JSON, which is usually generated. Add the agent&apos;s placeholders to what generates it.</source>
        <translation>Die Ressource ist in JSON geschrieben, das meist generiert wird. Fügen Sie die Platzhalter des Agenten dort hinzu, wo es entsteht.</translation>
    </message>
    <message>
        <source>It has the agent&apos;s placeholders already.</source>
        <translation>Die Ressource hat die Platzhalter des Agenten bereits.</translation>
    </message>
    <message>
        <source>These settings keep the values that an earlier workflow gave them: %1.</source>
        <translation>Diese Einstellungen behalten die Werte, die ein früherer Workflow ihnen gegeben hat: %1.</translation>
    </message>
    <message>
        <source>The deployment&apos;s own secrets cannot be read from the keyring. Start and unlock it or, if it has lost them, restore a backup.</source>
        <translation>Die eigenen Secrets des Deployments lassen sich nicht aus dem Schlüsselbund lesen. Starten und entsperren Sie ihn, oder stellen Sie eine Sicherung wieder her, falls er sie verloren hat.</translation>
    </message>
    <message>
        <source>There is no secret &apos;%1&apos; in the keyring.</source>
        <translation>Im Schlüsselbund gibt es kein Secret „%1“.</translation>
    </message>
    <message>
        <source>The library has no blueprint &apos;%1&apos;, so the rehearsal leaves out what it would do.</source>
        <translation>Die Bibliothek hat keinen Blueprint „%1“, daher lässt der Probelauf aus, was er täte.</translation>
    </message>
    <message>
        <source>To rehearse that too, add it with &apos;cyano blueprints add&apos;.</source>
        <translation>Um auch ihn in den Probelauf aufzunehmen, fügen Sie ihn mit „cyano blueprints add“ hinzu.</translation>
    </message>
    <message>
        <source>It is added with its Component.</source>
        <translation>Wird mit seiner Component hinzugefügt.</translation>
    </message>
    <message>
        <source>It is removed with its Component.</source>
        <translation>Wird mit seiner Component entfernt.</translation>
    </message>
    <message>
        <source>The on-demand deployment &apos;%1&apos; is removed, because nothing else uses it.</source>
        <translation>Das On-Demand-Deployment „%1“ wird entfernt, da es von nichts anderem verwendet wird.</translation>
    </message>
    <message>
        <source>A file that the update changed is reloaded for these instances only if it is a script that has failed on them.</source>
        <translation>Eine Datei, die die Aktualisierung geändert hat, wird für diese Instanzen nur neu geladen, wenn sie ein Skript ist, das bei ihnen fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>A manager gets the blueprint&apos;s whole folder, and that includes your home folder.</source>
        <translation>Ein Manager erhält den ganzen Ordner des Blueprints, und dieser schließt Ihren persönlichen Ordner ein.</translation>
    </message>
    <message>
        <source>A Cloudify Manager cannot read %1, and Cyanotype cannot deploy to Dell&apos;s platform.</source>
        <translation>Ein Cloudify Manager kann %1 nicht lesen, und Cyanotype kann nicht auf der Plattform von Dell bereitstellen.</translation>
    </message>
    <message>
        <source>Run it on this machine, or migrate it to cloudify_dsl_1_5.</source>
        <translation>Führen Sie ihn auf diesem Rechner aus, oder migrieren Sie ihn zu cloudify_dsl_1_5.</translation>
    </message>
    <message>
        <source>Create it there, with &apos;cyano secrets create %1&apos;. Neither your keyring nor %2 variables are sent to a manager.</source>
        <translation>Erstellen Sie es dort mit „cyano secrets create %1“. Weder Ihr Schlüsselbund noch Variablen mit dem Präfix %2 werden an einen Manager gesendet.</translation>
    </message>
    <message>
        <source>The request was not sent again. It shows no effect so far, but check on the manager before you repeat it.</source>
        <translation>Die Anfrage wurde nicht erneut gesendet. Bisher zeigt sie keine Wirkung, aber sehen Sie auf dem Manager nach, bevor Sie sie wiederholen.</translation>
    </message>
    <message>
        <source>The manager uninstalls &apos;%1&apos; with its new properties and operations. A delete operation that finds its resource by a changed value will look for the wrong resource.</source>
        <translation>Der Manager deinstalliert „%1“ mit den neuen Eigenschaften und Operationen. Eine Operation delete, die ihre Ressource über einen geänderten Wert findet, sucht die falsche Ressource.</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Faltung %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Implied by other relationships</source>
        <translation>Durch andere Beziehungen impliziert</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a Component of that deployment, so run this there, or force it.</source>
        <translation>Es ist eine Component jenes Deployments. Führen Sie dies daher dort aus, oder erzwingen Sie es.</translation>
    </message>
    <message>
        <source>Uninstall that first, or force it. An uninstall with &apos;recursive&apos; set to true takes it along.</source>
        <translation>Deinstallieren Sie jenes zuerst, oder erzwingen Sie es. Eine Deinstallation mit „recursive“ auf true entfernt es mit.</translation>
    </message>
    <message>
        <source>Uninstall that first, or force it.</source>
        <translation>Deinstallieren Sie jenes zuerst, oder erzwingen Sie es.</translation>
    </message>
    <message>
        <source>To update it all the same, force it.</source>
        <translation>Um es trotzdem zu aktualisieren, wählen Sie „Erzwingen“.</translation>
    </message>
    <message>
        <source>To run it all the same, force it.</source>
        <translation>Um ihn trotzdem auszuführen, wählen Sie „Erzwingen“.</translation>
    </message>
    <message>
        <source>Install Code builds an environment for it, or takes one that is ready.</source>
        <translation>„Code installieren“ baut dafür eine Umgebung oder übernimmt eine fertige.</translation>
    </message>
    <message>
        <source>Install uv as https://docs.astral.sh/uv/ describes, or use a ready environment.</source>
        <translation>Installieren Sie uv wie unter https://docs.astral.sh/uv/ beschrieben, oder verwenden Sie eine fertige Umgebung.</translation>
    </message>
    <message>
        <source>Upload its wagon from the Target menu.</source>
        <translation>Laden Sie seinen Wagon über das Menü „Ziel“ hoch.</translation>
    </message>
    <message>
        <source>Undo that change, or update the deployment instead.</source>
        <translation>Machen Sie diese Änderung rückgängig, oder aktualisieren Sie stattdessen das Deployment.</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, open it at its new place, and use Run &gt; Update Another Deployment.</source>
        <translation>%1 ist nicht mehr vorhanden. Falls die Datei verschoben wurde, öffnen Sie sie am neuen Ort, und wählen Sie „Ausführen &gt; Anderes Deployment aktualisieren“.</translation>
    </message>
    <message>
        <source>Finish it with Run &gt; Update, or return to an earlier revision in the Revisions panel.</source>
        <translation>Schließen Sie sie mit „Ausführen &gt; Aktualisieren“ ab, oder kehren Sie im Bereich „Revisionen“ zu einer früheren Revision zurück.</translation>
    </message>
    <message>
        <source>An update of %1 did not finish. First finish it with Run &gt; Update, or return to an earlier revision in the Revisions panel.</source>
        <translation>Eine Aktualisierung von %1 wurde nicht abgeschlossen. Schließen Sie sie zuerst mit „Ausführen &gt; Aktualisieren“ ab, oder kehren Sie im Bereich „Revisionen“ zu einer früheren Revision zurück.</translation>
    </message>
    <message>
        <source>An update has left %1 on revision %2, while revision %3 is in force. First finish it with Run &gt; Update, or return to an earlier revision in the Revisions panel.</source>
        <translation>Eine Aktualisierung hat %1 auf Revision %2 gelassen, während Revision %3 gilt. Schließen Sie sie zuerst mit „Ausführen &gt; Aktualisieren“ ab, oder kehren Sie im Bereich „Revisionen“ zu einer früheren Revision zurück.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be installed, because its container &apos;%2&apos; would be skipped. Update without the options “Install nothing new” and “Replace nothing yet”.</source>
        <translation>„%1“ kann nicht installiert werden, weil sein Container „%2“ übersprungen würde. Aktualisieren Sie ohne die Optionen „Nichts Neues installieren“ und „Noch nichts ersetzen“.</translation>
    </message>
    <message>
        <source>Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Use the options “Install nothing new” and “Leave what is removed running”.</source>
        <translation>Nichts ist installiert, doch der Manager installiert die neuen Knoten und führt die Operationen geänderter Verknüpfungen aus. Verwenden Sie die Optionen „Nichts Neues installieren“ und „Entferntes weiterlaufen lassen“.</translation>
    </message>
    <message>
        <source>With the option “Install nothing new”, no later install on a manager establishes the link from &apos;%1&apos; to &apos;%2&apos;.</source>
        <translation>Mit der Option „Nichts Neues installieren“ stellt auf einem Manager keine spätere Installation die Verknüpfung von „%1“ zu „%2“ her.</translation>
    </message>
    <message>
        <source>The manager keeps the old default of the input &apos;%1&apos;. To take the new one, empty its field.</source>
        <translation>Der Manager behält den alten Standardwert der Eingabe „%1“. Um den neuen zu übernehmen, leeren Sie ihr Feld.</translation>
    </message>
    <message>
        <source>The work folder of &apos;%1&apos; may hold secrets, which cannot be taken out. %2 Then remove it again. To keep the folder as it is, run &apos;cyano deployments delete %1 --force&apos; in a terminal.</source>
        <translation>Der Arbeitsordner von „%1“ kann Secrets enthalten, die sich nicht entfernen lassen. %2 Entfernen Sie das Deployment danach erneut. Um den Ordner unverändert zu behalten, führen Sie im Terminal „cyano deployments delete %1 --force“ aus.</translation>
    </message>
    <message>
        <source>To move the state, run migrate_state. To go on with what is there now, press Adopt That State.</source>
        <translation>Um den State zu verschieben, führen Sie migrate_state aus. Um mit dem jetzigen Stand fortzufahren, wählen Sie „State übernehmen“.</translation>
    </message>
    <message>
        <source>The state in the backend (%1) already lists %2, so nothing was moved. Choose an empty one. To give up the present state for that one, press Adopt That State.</source>
        <translation>Der State im Backend (%1) enthält bereits %2; daher wurde nichts verschoben. Wählen Sie ein leeres. Um den jetzigen State zugunsten jenes aufzugeben, wählen Sie „State übernehmen“.</translation>
    </message>
    <message>
        <source>File &gt; Plugin Library</source>
        <translation>„Datei &gt; Plugin-Bibliothek“</translation>
    </message>
    <message>
        <source>Remove in File &gt; Plugin Library</source>
        <translation>„Entfernen“ unter „Datei &gt; Plugin-Bibliothek“</translation>
    </message>
    <message>
        <source>Install Code in File &gt; Plugin Library</source>
        <translation>„Code installieren“ unter „Datei &gt; Plugin-Bibliothek“</translation>
    </message>
    <message>
        <source>File &gt; Get Plugins</source>
        <translation>„Datei &gt; Plugins beschaffen“</translation>
    </message>
    <message>
        <source>Run &gt; Update</source>
        <translation>„Ausführen &gt; Aktualisieren“</translation>
    </message>
    <message>
        <source>its Remove button</source>
        <translation>seiner Schaltfläche „Entfernen“</translation>
    </message>
    <message>
        <source>its Install button</source>
        <translation>seiner Schaltfläche „Installieren“</translation>
    </message>
    <message>
        <source>the Kill button</source>
        <translation>der Schaltfläche „Sofort beenden“</translation>
    </message>
    <message>
        <source>the Cancel button</source>
        <translation>der Schaltfläche „Abbrechen“</translation>
    </message>
    <message>
        <source>the Secrets panel</source>
        <translation>dem Bereich „Secrets“</translation>
    </message>
    <message>
        <source>The Target menu</source>
        <translation>Das Menü „Ziel“</translation>
    </message>
    <message>
        <source>Reinstall in the Agents panel</source>
        <translation>„Neu installieren“ im Bereich „Agenten“</translation>
    </message>
    <message>
        <source>Accept Machine in the Agents panel</source>
        <translation>„Maschine annehmen“ im Bereich „Agenten“</translation>
    </message>
    <message>
        <source>Log in the Agents panel</source>
        <translation>„Protokoll“ im Bereich „Agenten“</translation>
    </message>
    <message>
        <source>The Agents panel</source>
        <translation>Der Bereich „Agenten“</translation>
    </message>
    <message>
        <source>Move Agents in the Agents panel</source>
        <translation>„Agenten umstellen“ im Bereich „Agenten“</translation>
    </message>
    <message>
        <source>Run &gt; Agents&apos; Dial-back Address</source>
        <translation>„Ausführen &gt; Rückmeldeadresse der Agenten“</translation>
    </message>
    <message>
        <source>the option “The cloud has moved”</source>
        <translation>die Option „Die Cloud ist umgezogen“</translation>
    </message>
    <message>
        <source>the option “Replace nothing yet”</source>
        <translation>die Option „Noch nichts ersetzen“</translation>
    </message>
    <message>
        <source>the option “Leave what is removed running”</source>
        <translation>die Option „Entferntes weiterlaufen lassen“</translation>
    </message>
    <message>
        <source>the option “Skip the drift check”</source>
        <translation>die Option „Prüfung auf Abweichungen überspringen“</translation>
    </message>
    <message>
        <source>the option “Skip the status check and healing”</source>
        <translation>die Option „Statusprüfung und Heilung überspringen“</translation>
    </message>
    <message>
        <source>the option “Also replace these instances”</source>
        <translation>„Auch diese Instanzen ersetzen“</translation>
    </message>
    <message>
        <source>Release the Lock</source>
        <translation>Sperre aufheben</translation>
    </message>
    <message>
        <source>Adopt That State</source>
        <translation>State übernehmen</translation>
    </message>
    <message>
        <source>Replace the Machine</source>
        <translation>Maschine ersetzen</translation>
    </message>
    <message>
        <source>Its parent, through the Component %1</source>
        <translation>Übergeordnet, über die Component %1</translation>
    </message>
    <message>
        <source>Healing it affects</source>
        <translation>Eine Reparatur betrifft</translation>
    </message>
    <message>
        <source>This relationship has no operations, and only sets the order.</source>
        <translation>Diese Beziehung hat keine Operationen und legt nur die Reihenfolge fest.</translation>
    </message>
    <message>
        <source>May read a value too early</source>
        <translation>Liest womöglich zu früh</translation>
    </message>
    <message>
        <source>Release the lock on Terraform&apos;s state?</source>
        <translation>Die Sperre des Terraform-States aufheben?</translation>
    </message>
    <message>
        <source>Do so only if the process that holds the lock is no longer running. Two writers at once can damage the state.</source>
        <translation>Tun Sie das nur, wenn der Prozess, der die Sperre hält, nicht mehr läuft. Zwei gleichzeitig Schreibende können den State beschädigen.</translation>
    </message>
    <message>
        <source>Go on with the state that the backend holds now?</source>
        <translation>Mit dem State fortfahren, der jetzt im Backend liegt?</translation>
    </message>
    <message>
        <source>The module will change and destroy what that state lists, and forget what only its earlier state had.</source>
        <translation>Das Modul ändert und zerstört dann, was dieser State enthält, und vergisst, was nur in seinem früheren State stand.</translation>
    </message>
    <message>
        <source>Have Terraform replace the machine?</source>
        <translation>Die Maschine von Terraform ersetzen lassen?</translation>
    </message>
    <message>
        <source>The next resume, reload or heal destroys it, with its data, and makes a new one.</source>
        <translation>Das nächste Wiederaufnehmen, Neuladen oder Reparieren zerstört sie samt ihren Daten und erstellt eine neue.</translation>
    </message>
    <message>
        <source>The module was not repaired</source>
        <translation>Das Modul wurde nicht repariert</translation>
    </message>
    <message>
        <source>The Cloud Has Moved…</source>
        <translation>Cloud umgezogen…</translation>
    </message>
    <message>
        <source>Has the cloud really moved?</source>
        <translation>Ist die Cloud wirklich umgezogen?</translation>
    </message>
    <message>
        <source>The run will look for this deployment&apos;s resources where the login leads now. If that is another cloud, what is in the first one may be left behind.</source>
        <translation>Der Lauf sucht die Ressourcen dieses Deployments dort, wohin die Anmeldung jetzt führt. Ist das eine andere Cloud, bleiben die Ressourcen in der ersten womöglich zurück.</translation>
    </message>
    <message>
        <source>Go On There</source>
        <translation>Dort fortfahren</translation>
    </message>
    <message>
        <source>Used for imports of any %1.x version, unless you add a version that matches.</source>
        <translation>Wird für Importe jeder Version %1.x verwendet, sofern Sie keine passende Version hinzufügen.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Select a node, group, input or type, or put the cursor on its name.</source>
        <translation>Wählen Sie einen Knoten, eine Gruppe, eine Eingabe oder einen Typ aus, oder setzen Sie den Cursor auf den Namen.</translation>
    </message>
    <message>
        <source>Nothing in this blueprint&apos;s files uses %1.</source>
        <translation>Nichts in den Dateien dieses Blueprints verwendet %1.</translation>
    </message>
    <message>
        <source>Usages of %1</source>
        <translation>Verwendungen von %1</translation>
    </message>
    <message>
        <source>Search the files</source>
        <translation>Dateien durchsuchen</translation>
    </message>
    <message>
        <source>The script aborted the operation, and gave no reason.</source>
        <translation>Das Skript hat die Operation ohne Angabe eines Grundes abgebrochen.</translation>
    </message>
    <message>
        <source>%1 moves agents to another Cloudify Manager, and Cyanotype&apos;s agents cannot join a manager.</source>
        <translation>%1 zieht Agenten zu einem anderen Cloudify Manager um, und die Agenten von Cyanotype können keinem Manager beitreten.</translation>
    </message>
    <message>
        <source>Its child deployment no longer exists.</source>
        <translation>Das untergeordnete Deployment gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>It is not yet connected to the shared deployment that it names.</source>
        <translation>Sie ist noch nicht mit dem gemeinsamen Deployment verbunden, das sie nennt.</translation>
    </message>
    <message>
        <source>Nothing was pasted, because %1 would lie outside this blueprint&apos;s folder.</source>
        <translation>Es wurde nichts eingefügt, da %1 außerhalb des Ordners dieses Blueprints läge.</translation>
    </message>
    <message>
        <source>The path %1 is called %2 in this blueprint.</source>
        <translation>Der Pfad %1 heißt in diesem Blueprint %2.</translation>
    </message>
    <message>
        <source>Find a node, input, output or file</source>
        <translation>Knoten, Eingabe, Ausgabe oder Datei suchen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The deployment has no label &apos;%1&apos;. Give it under Labels in the Deploy form, or under the blueprint&apos;s Deployment labels in the inspector.</source>
        <translation>Das Deployment hat kein Label „%1“. Geben Sie es beim Bereitstellen unter „Labels“ an, oder im Inspektor unter den Deployment-Labels des Blueprints.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command. Options follow the command, as in &apos;cyano validate FILE --offline&apos;. See &apos;cyano --help&apos;.</source>
        <translation>&apos;%1&apos; ist kein Befehl. Optionen folgen auf den Befehl, wie in &apos;cyano validate FILE --offline&apos;. Siehe &apos;cyano --help&apos;.</translation>
    </message>
    <message>
        <source>The update would drop its value, since the input would no longer apply.</source>
        <translation>Das Update würde den Wert verwerfen, weil die Eingabe nicht mehr gelten würde.</translation>
    </message>
    <message>
        <source>It has not applied so far, and only a new deployment can give it a value.</source>
        <translation>Sie hat bisher nicht gegolten, und nur ein neues Deployment kann ihr einen Wert geben.</translation>
    </message>
    <message>
        <source>The request&apos;s &apos;%1&apos; is invalid. A line and a character must be whole numbers from 0.</source>
        <translation>&apos;%1&apos; in der Anfrage ist ungültig. Zeile und Zeichen müssen ganze Zahlen ab 0 sein.</translation>
    </message>
    <message>
        <source>This mapping is plain data now, but %1 takes it for a call of its function &apos;%2&apos;. To keep it as data, rename its key or add a second one.</source>
        <translation>Diese Zuordnung enthält jetzt nur Daten, aber %1 hält sie für einen Aufruf der Funktion &apos;%2&apos;. Damit es Daten bleiben, benennen Sie den Schlüssel um oder fügen Sie einen zweiten hinzu.</translation>
    </message>
    <message>
        <source>%1 takes your interface &apos;%2&apos; for &apos;%3&apos;, and migrating back gives it that name.</source>
        <translation>%1 hält Ihre Schnittstelle &apos;%2&apos; für &apos;%3&apos;, und beim Zurückmigrieren erhält sie diesen Namen.</translation>
    </message>
    <message>
        <source>The import &apos;%1&apos; cannot be read, so it would not be migrated. Mend %2 first. %3</source>
        <translation>Der Import &apos;%1&apos; kann nicht gelesen werden und würde daher nicht migriert. Korrigieren Sie zuerst %2. %3</translation>
    </message>
    <message>
        <source>Version 3 needs another form of the anchor &apos;%1&apos;, so some of its aliases become copies, which a later change of the anchor will not reach.</source>
        <translation>Version 3 braucht eine andere Form des Ankers &apos;%1&apos;. Einige seiner Aliase werden daher zu Kopien, die eine spätere Änderung des Ankers nicht erreicht.</translation>
    </message>
    <message>
        <source>A part of this &apos;merge&apos; can be null or empty text, which Cloudify&apos;s language refuses. Give that part the default {}, or the next install or update fails.</source>
        <translation>Ein Teil dieses &apos;merge&apos; kann null oder leerer Text sein, was Cloudifys Sprache ablehnt. Geben Sie diesem Teil den Standardwert {}, sonst schlägt die nächste Installation oder das nächste Update fehl.</translation>
    </message>
    <message>
        <source>The name in this &apos;get_secret&apos; can be null, which Cloudify&apos;s language refuses. Give it a value, or the next install or update fails.</source>
        <translation>Der Name in diesem &apos;get_secret&apos; kann null sein, was Cloudifys Sprache ablehnt. Geben Sie ihm einen Wert, sonst schlägt die nächste Installation oder das nächste Update fehl.</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; loses its condition and has no default, so every install and update will need a value for it. To avoid that, add &apos;required: false&apos;.</source>
        <translation>Die Eingabe &apos;%1&apos; verliert ihre Bedingung und hat keinen Standardwert, sodass jede Installation und jedes Update einen Wert dafür braucht. Um das zu vermeiden, fügen Sie &apos;required: false&apos; hinzu.</translation>
    </message>
    <message>
        <source>With the default inputs, an install or update would fail: %1</source>
        <translation>Mit den Standardeingaben würde eine Installation oder ein Update fehlschlagen: %1</translation>
    </message>
    <message>
        <source>The types &apos;%1&apos; and &apos;%2&apos; would both be called &apos;%3&apos; in %4. Rename your own first, at %5.</source>
        <translation>Die Typen &apos;%1&apos; und &apos;%2&apos; würden in %4 beide &apos;%3&apos; heißen. Benennen Sie zuerst Ihren eigenen um, bei %5.</translation>
    </message>
    <message>
        <source>Your type &apos;%1&apos; becomes &apos;%2&apos;, since its file&apos;s namespace would otherwise apply to it. Migrating back does not undo that, so update any live deployment first, or its nodes of this type would be replaced.</source>
        <translation>Ihr Typ &apos;%1&apos; wird zu &apos;%2&apos;, weil sonst der Namensraum seiner Datei für ihn gelten würde. Das Zurückmigrieren macht das nicht rückgängig. Aktualisieren Sie daher zuerst jedes laufende Deployment, sonst würden dessen Knoten dieses Typs ersetzt.</translation>
    </message>
</context>
<context>
    <name>DropGesture</name>
    <message>
        <source>Use the existing %1</source>
        <translation>Vorhandene Ressource %1 verwenden</translation>
    </message>
    <message>
        <source>Add in %1</source>
        <translation>In %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add, and import %1</source>
        <translation>Hinzufügen und %1 importieren</translation>
    </message>
    <message>
        <source>Add as a Component</source>
        <translation>Als Component hinzufügen</translation>
    </message>
</context>
<context>
    <name>FleetPage</name>
    <message>
        <source>Validate</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Reinstall</source>
        <translation>Neu installieren</translation>
    </message>
    <message>
        <source>Copy Install Command</source>
        <translation>Installationsbefehl kopieren</translation>
    </message>
    <message>
        <source>Dial-back Address…</source>
        <translation>Rückmeldeadresse…</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Letzter Kontakt</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>Accept Machine…</source>
        <translation>Maschine annehmen…</translation>
    </message>
    <message>
        <source>Move Agents…</source>
        <translation>Agenten umstellen…</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
</context>
<context>
    <name>FleetRow</name>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move out of %1</source>
        <translation>Aus %1 herausnehmen</translation>
    </message>
    <message>
        <source>Move into %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Deployments</source>
        <translation>Deployments</translation>
    </message>
    <message>
        <source>Nothing is deployed</source>
        <translation>Nichts ist bereitgestellt</translation>
    </message>
    <message>
        <source>Whatever you deploy, here or with cyano in a terminal, appears on this page as it runs.</source>
        <translation>Was Sie bereitstellen, ob hier oder mit cyano im Terminal, erscheint schon während des Laufs auf dieser Seite.</translation>
    </message>
    <message>
        <source>Go to Design</source>
        <translation>Zum Entwurf</translation>
    </message>
    <message>
        <source>Open a blueprint and press Deploy</source>
        <translation>Blueprint öffnen und „Bereitstellen“ wählen</translation>
    </message>
    <message>
        <source>Ctrl 1</source>
        <translation>Strg 1</translation>
    </message>
</context>
<context>
    <name>TimelinePage</name>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
</context>
<context>
    <name>TimelineRow</name>
    <message>
        <source>%1, on the critical path</source>
        <translation>%1, auf dem kritischen Pfad</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Draw a Cloudify blueprint, deploy it and watch it run.</source>
        <translation>Cloudify-Blueprints zeichnen, bereitstellen und live verfolgen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>New blueprint</source>
        <translation>Neuer Blueprint</translation>
    </message>
    <message>
        <source>Empty, or from a template</source>
        <translation>Leer oder aus einer Vorlage</translation>
    </message>
    <message>
        <source>Ctrl N</source>
        <translation>Strg N</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A YAML file, or a zip or tar.gz archive</source>
        <translation>YAML-Datei, zip- oder tar.gz-Archiv</translation>
    </message>
    <message>
        <source>Ctrl O</source>
        <translation>Strg O</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Blueprints that you open will be listed here. To see one run, try an example.</source>
        <translation>Hier erscheinen die Blueprints, die Sie öffnen. Probieren Sie ein Beispiel aus, um einen laufen zu sehen.</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Your first blueprint, step by step. It needs no account.</source>
        <translation>Ihr erster Blueprint, Schritt für Schritt. Ohne Konto.</translation>
    </message>
</context>
<context>
    <name>WireGesture</name>
    <message>
        <source>Connect to a new node</source>
        <translation>Mit neuem Knoten verbinden</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
</context>
<context>
    <name>cyano::ui::AboutDialog</name>
    <message>
        <source>About Cyanotype</source>
        <translation>Über Cyanotype</translation>
    </message>
    <message>
        <source>A designer and deployment console for Cloudify blueprints, under the Apache License 2.0. It runs on Qt %1.</source>
        <translation>Designer und Deployment-Konsole für Cloudify-Blueprints, unter der Apache License 2.0. Läuft mit Qt %1.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Third-party software</source>
        <translation>Software von Dritten</translation>
    </message>
    <message>
        <source>Cyanotype %1</source>
        <translation>Cyanotype %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::AgentLogDialog</name>
    <message>
        <source>Agent&apos;s Log of %1</source>
        <translation>Protokoll des Agenten von %1</translation>
    </message>
    <message>
        <source>What scripts print is in the run&apos;s log.</source>
        <translation>Was Skripte ausgeben, steht im Protokoll des Laufs.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Das Protokoll ist leer.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Annotations</name>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 von %3</translation>
    </message>
</context>
<context>
    <name>cyano::ui::BlueprintAssistant</name>
    <message>
        <source>Nothing here has a definition to go to.</source>
        <translation>Hier gibt es keine Definition, zu der gesprungen werden kann.</translation>
    </message>
    <message>
        <source>Alt+Return: %1</source>
        <translation>Alt+Eingabe: %1</translation>
    </message>
    <message>
        <source>Get It…</source>
        <translation>Beschaffen…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::BlueprintDialog</name>
    <message>
        <source>Open a Blueprint from %1</source>
        <translation>Blueprint von %1 öffnen</translation>
    </message>
    <message>
        <source>A copy goes into a folder of yours.</source>
        <translation>Eine Kopie wird in einem Ihrer Ordner abgelegt.</translation>
    </message>
    <message>
        <source>Find a blueprint</source>
        <translation>Blueprint suchen</translation>
    </message>
    <message>
        <source>Blueprints</source>
        <translation>Blueprints</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>The manager has no blueprints.</source>
        <translation>Der Manager hat keine Blueprints.</translation>
    </message>
    <message>
        <source>No blueprint matches.</source>
        <translation>Kein Blueprint passt.</translation>
    </message>
    <message>
        <source>Where to Put the Folder %1</source>
        <translation>Speicherort für den Ordner %1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>An &amp;Fenster anpassen</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minikarte</translation>
    </message>
    <message>
        <source>&amp;Data References</source>
        <translation>&amp;Datenverweise</translation>
    </message>
    <message>
        <source>&amp;Find Node…</source>
        <translation>Knoten &amp;suchen…</translation>
    </message>
    <message>
        <source>Select All Nodes</source>
        <translation>Alle Knoten auswählen</translation>
    </message>
    <message>
        <source>Select Next Relations&amp;hip</source>
        <translation>Nächste &amp;Beziehung auswählen</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Name or type</source>
        <translation>Name oder Typ</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Card</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CataloguePage</name>
    <message>
        <source>Get It…</source>
        <translation>Beschaffen…</translation>
    </message>
    <message>
        <source>Cloudify&apos;s official plugins. Each is downloaded from its makers when you ask for it.</source>
        <translation>Cloudifys offizielle Plugins. Jedes wird auf Ihren Wunsch vom Hersteller heruntergeladen.</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>&amp;Version</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integriert</translation>
    </message>
    <message>
        <source>in the library</source>
        <translation>in der Bibliothek</translation>
    </message>
    <message>
        <source>It is in the library.</source>
        <translation>Es ist in der Bibliothek.</translation>
    </message>
    <message>
        <source>Cyanotype was started offline.</source>
        <translation>Cyanotype wurde offline gestartet.</translation>
    </message>
    <message>
        <source>It needs %1 or later.</source>
        <translation>Es braucht %1 oder neuer.</translation>
    </message>
    <message>
        <source>It has no wagon that runs here.</source>
        <translation>Es hat keinen Wagon, der hier läuft.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CloudPanel</name>
    <message>
        <source>List again</source>
        <translation>Neu auflisten</translation>
    </message>
    <message>
        <source>Search the cloud</source>
        <translation>Cloud durchsuchen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>This blueprint&apos;s cloud</source>
        <translation>Cloud dieses Blueprints</translation>
    </message>
    <message>
        <source>Existing resources</source>
        <translation>Vorhandene Ressourcen</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Verbunden mit %1.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This project has nothing yet.</source>
        <translation>Dieses Projekt enthält noch nichts.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Connect to %1 to pick its images, flavors and networks, and to drag in what it already has.</source>
        <translation>Verbinden Sie sich mit %1, um Images, Flavors und Netzwerke auszuwählen und Vorhandenes hereinzuziehen.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::CompareWindow</name>
    <message>
        <source>%1 has errors, so it cannot be compared. %2: %3</source>
        <translation>%1 hat Fehler und kann daher nicht verglichen werden. %2: %3</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Compare %1</source>
        <translation>Vergleich: %1</translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>The picture was not exported</source>
        <translation>Das Bild wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Console</name>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Removed Deployments</source>
        <translation>Entfernte Deployments</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>Aktualisieren…</translation>
    </message>
    <message>
        <source>Nothing was retried</source>
        <translation>Es wurde nichts wiederholt</translation>
    </message>
    <message>
        <source>Edit the Inputs of %1</source>
        <translation>Eingaben von %1 bearbeiten</translation>
    </message>
    <message>
        <source>Return %1 to Revision %2</source>
        <translation>%1 auf Revision %2 zurücksetzen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeleteDialog</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>%1 is inside, and is deleted too.</source>
        <translation>%1 liegt darin und wird ebenfalls gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n nodes?</source>
        <translation>
            <numerusform>%n Knoten löschen?</numerusform>
            <numerusform>%n Knoten löschen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also delete the %n nodes inside</source>
        <translation>
            <numerusform>Auch den Knoten darin löschen</numerusform>
            <numerusform>Auch die %n Knoten darin löschen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeployDialog</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Deploy %1</source>
        <translation>%1 bereitstellen</translation>
    </message>
    <message>
        <source>Deployment name</source>
        <translation>Name des Deployments</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save and Deploy</source>
        <translation>Speichern und bereitstellen</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Load Inputs</source>
        <translation>Eingaben laden</translation>
    </message>
    <message>
        <source>Inputs (*.yaml *.yml *.json)</source>
        <translation>Eingaben (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Left out, since the blueprint has no such inputs: %1.</source>
        <translation>Ausgelassen, da der Blueprint keine solchen Eingaben hat: %1.</translation>
    </message>
    <message>
        <source>Save Inputs, Except Passwords</source>
        <translation>Eingaben ohne Passwörter speichern</translation>
    </message>
    <message>
        <source>Inputs (*.yaml *.yml)</source>
        <translation>Eingaben (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Optional, as key:value, key:value</source>
        <translation>Optional, als Schlüssel:Wert, Schlüssel:Wert</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentCatalog</name>
    <message>
        <source>Find a deployment</source>
        <translation>Deployment suchen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentList</name>
    <message>
        <source>Deployments</source>
        <translation>Deployments</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DeploymentPage</name>
    <message>
        <source>%1 (capability)</source>
        <translation>%1 (Capability)</translation>
    </message>
    <message>
        <source>Outputs and capabilities</source>
        <translation>Ausgaben und Capabilities</translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation>noch unbekannt</translation>
    </message>
    <message>
        <source>Deployments</source>
        <translation>Deployments</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Log and Timeline</source>
        <translation>Protokoll und Zeitleiste</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Ausführungen</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Edit the Inputs</source>
        <translation>Eingaben bearbeiten</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>uninstalled</source>
        <translation>deinstalliert</translation>
    </message>
    <message>
        <source>needs a real run</source>
        <translation>braucht echten Lauf</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>The blueprint declares no outputs or capabilities.</source>
        <translation>Der Blueprint deklariert keine Ausgaben oder Capabilities.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Warnings  %1</source>
        <translation>Warnungen  %1</translation>
    </message>
    <message>
        <source>Outputs before uninstall</source>
        <translation>Ausgaben vor Deinstallation</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignBreakpoints</name>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Haltepunkt u&amp;mschalten</translation>
    </message>
    <message>
        <source>&amp;Break Before</source>
        <translation>Vo&amp;rher anhalten</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignCanvas</name>
    <message>
        <source>&amp;Add Node…</source>
        <translation>Knoten &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add Node &amp;Inside…</source>
        <translation>Knoten dar&amp;in hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Show in &amp;Source</source>
        <translation>Im &amp;Quelltext anzeigen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste Inside</source>
        <translation>Darin einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>C&amp;onnect To…</source>
        <translation>&amp;Verbinden mit…</translation>
    </message>
    <message>
        <source>&amp;Move Into…</source>
        <translation>Verschieben &amp;nach…</translation>
    </message>
    <message>
        <source>Move Out of Container</source>
        <translation>Aus Container herausnehmen</translation>
    </message>
    <message>
        <source>Change T&amp;ype…</source>
        <translation>&amp;Typ ändern…</translation>
    </message>
    <message>
        <source>Change Ta&amp;rget…</source>
        <translation>&amp;Ziel ändern…</translation>
    </message>
    <message>
        <source>Establish &amp;Earlier</source>
        <translation>&amp;Früher herstellen</translation>
    </message>
    <message>
        <source>Establish &amp;Later</source>
        <translation>S&amp;päter herstellen</translation>
    </message>
    <message>
        <source>Align nodes</source>
        <translation>Knoten ausrichten</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Waagerecht zentrieren</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Senkrecht zentrieren</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Collapse or E&amp;xpand</source>
        <translation>Ein- &amp;oder ausklappen</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>Group for Scaling</source>
        <translation>Zum Skalieren gruppieren</translation>
    </message>
    <message>
        <source>Add to Group…</source>
        <translation>Zu Gruppe hinzufügen…</translation>
    </message>
    <message>
        <source>Remove from Group…</source>
        <translation>Aus Gruppe entfernen…</translation>
    </message>
    <message>
        <source>Select Group…</source>
        <translation>Gruppe auswählen…</translation>
    </message>
    <message>
        <source>Scales as One</source>
        <translation>Skaliert als Einheit</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>The YAML has a syntax error, so there is nothing to draw yet.</source>
        <translation>Das YAML enthält einen Syntaxfehler, daher gibt es noch nichts zu zeichnen.</translation>
    </message>
    <message>
        <source>The YAML has a syntax error. This is the last good picture.</source>
        <translation>Das YAML enthält einen Syntaxfehler. Dies ist das letzte gültige Bild.</translation>
    </message>
    <message>
        <source>Drag a type here from the palette, or double-click to search for one.</source>
        <translation>Ziehen Sie einen Typ aus der Palette hierher oder doppelklicken Sie, um einen zu suchen.</translation>
    </message>
    <message>
        <source>Extract as Component…</source>
        <translation>Als Component auslagern…</translation>
    </message>
    <message>
        <source>Go to Its Blueprint</source>
        <translation>Zum Blueprint gehen</translation>
    </message>
    <message>
        <source>The selection changed before the command could run. Try again.</source>
        <translation>Die Auswahl hat sich geändert, bevor der Befehl laufen konnte. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DesignPage</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Source and Problems</source>
        <translation>Quelltext und Probleme</translation>
    </message>
    <message>
        <source>Open blueprints</source>
        <translation>Geöffnete Blueprints</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems  %1</source>
        <translation>Probleme  %1</translation>
    </message>
    <message>
        <source>Source &amp;Beside the Canvas</source>
        <translation>&amp;Quelltext neben der Zeichenfläche</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DetailsPanel</name>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>This node has no properties.</source>
        <translation>Dieser Knoten hat keine Eigenschaften.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Bezüge</translation>
    </message>
    <message>
        <source>What you select is explained here.</source>
        <translation>Was Sie auswählen, wird hier erklärt.</translation>
    </message>
    <message>
        <source>Scaling group</source>
        <translation>Skalierungsgruppe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>Keine Instanzen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>created %1</source>
        <translation>erstellt %1</translation>
    </message>
    <message>
        <source>The blueprint gives this value directly</source>
        <translation>Der Blueprint gibt diesen Wert direkt an</translation>
    </message>
</context>
<context>
    <name>cyano::ui::DifferenceView</name>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Es gibt keine Unterschiede.</translation>
    </message>
    <message>
        <source>Edit in Design</source>
        <translation>Im Entwurf bearbeiten</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Hide the YAML</source>
        <translation>YAML ausblenden</translation>
    </message>
    <message>
        <source>%1, in the newer version</source>
        <translation>%1, in der neueren Version</translation>
    </message>
    <message>
        <source>%1, in the older version</source>
        <translation>%1, in der älteren Version</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Document</name>
    <message>
        <source>The YAML has a syntax error. Correct it in the source first.</source>
        <translation>Das YAML enthält einen Syntaxfehler. Korrigieren Sie ihn zuerst im Quelltext.</translation>
    </message>
    <message>
        <source>The positions were not saved. %1</source>
        <translation>Die Positionen wurden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>%1 kann nicht entfernt werden: %2.</translation>
    </message>
    <message>
        <source>Downloading the blueprint of %1…</source>
        <translation>Blueprint von %1 wird heruntergeladen…</translation>
    </message>
    <message>
        <source>%1 was kept, since it has been edited.</source>
        <translation>%1 wurde behalten, da die Datei bearbeitet wurde.</translation>
    </message>
    <message>
        <source>%1 could not be removed.</source>
        <translation>%1 konnte nicht entfernt werden.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Try again.</source>
        <translation>%1 wurde auf dem Datenträger geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>This changes a file that other blueprints import, and would break %n of them:</source>
        <translation>
            <numerusform>Dies ändert eine Datei, die andere Blueprints importieren, und würde einen davon ungültig machen:</numerusform>
            <numerusform>Dies ändert eine Datei, die andere Blueprints importieren, und würde %n davon ungültig machen:</numerusform>
        </translation>
    </message>
    <message>
        <source>This change would break other blueprints, so it needs your confirmation.</source>
        <translation>Diese Änderung würde andere Blueprints ungültig machen, daher müssen Sie sie bestätigen.</translation>
    </message>
    <message>
        <source>The later changes to %1 were undone too. Redo brings them back.</source>
        <translation>Die späteren Änderungen an %1 wurden ebenfalls rückgängig gemacht. „Wiederherstellen“ holt sie zurück.</translation>
    </message>
    <message>
        <source>%1 has changed since that step, so its part of the step was left out.</source>
        <translation>%1 hat sich seit diesem Schritt geändert, daher wurde dieser Teil des Schritts ausgelassen.</translation>
    </message>
    <message>
        <source>Take Back %1</source>
        <translation>%1 zurücknehmen</translation>
    </message>
    <message>
        <source>%1 was kept, since the saved blueprint uses it.</source>
        <translation>%1 wurde behalten, da der gespeicherte Blueprint die Datei verwendet.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::EditsNotice</name>
    <message>
        <source>This run lacks your edits to %1. Once it has stopped, Retry with My Edits uses them.</source>
        <translation>Diesem Lauf fehlen Ihre Änderungen an %1. Sobald er angehalten hat, verwendet „Mit meinen Änderungen wiederholen“ sie.</translation>
    </message>
    <message>
        <source>The deployment&apos;s copy lacks your edits to %1. Retry with My Edits uses them.</source>
        <translation>Der Kopie des Deployments fehlen Ihre Änderungen an %1. „Mit meinen Änderungen wiederholen“ verwendet sie.</translation>
    </message>
    <message>
        <source>The blueprint on disk differs in meaning from the revision in force, so only an update can use your edits to %1.</source>
        <translation>Der Blueprint auf der Festplatte weicht inhaltlich von der geltenden Revision ab, daher kann nur eine Aktualisierung Ihre Änderungen an %1 übernehmen.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ExecutionList</name>
    <message>
        <source>Replay This Run</source>
        <translation>Diesen Lauf wiedergeben</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Ausführungen</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Only a run that is over can be replayed.</source>
        <translation>Nur ein beendeter Lauf kann wiedergegeben werden.</translation>
    </message>
    <message>
        <source>Each workflow that is run appears here, with its outcome.</source>
        <translation>Jeder ausgeführte Workflow erscheint hier mit seinem Ergebnis.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FactList</name>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 mehr.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FetchDialog</name>
    <message>
        <source>&amp;Add from Another Source…</source>
        <translation>Aus &amp;anderer Quelle hinzufügen…</translation>
    </message>
    <message>
        <source>Get Plugins</source>
        <translation>Plugins beschaffen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Looking at what is needed…</source>
        <translation>Der Bedarf wird ermittelt…</translation>
    </message>
    <message numerus="yes">
        <source>Download %n plugin(s)?</source>
        <translation>
            <numerusform>%n Plugin herunterladen?</numerusform>
            <numerusform>%n Plugins herunterladen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is run. A plugin&apos;s code is installed when a deployment first needs it, and you are asked then.</source>
        <translation>Es wird nichts ausgeführt. Der Code eines Plugins wird installiert, sobald ein Deployment ihn braucht, und Sie werden dann gefragt.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Getting the plugins…</source>
        <translation>Plugins werden beschafft…</translation>
    </message>
    <message>
        <source>The plugins are in the library.</source>
        <translation>Die Plugins sind in der Bibliothek.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Some plugins could not be added.</source>
        <translation>Einige Plugins konnten nicht hinzugefügt werden.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FieldsDialog</name>
    <message>
        <source>Choose a file</source>
        <translation>Datei auswählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FileBanner</name>
    <message>
        <source>The saved positions are not used, and new ones will not be saved. %1</source>
        <translation>Die gespeicherten Positionen werden nicht verwendet, und neue werden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits.</source>
        <translation>%1 wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>%1 is gone from the disk, or can no longer be read. Save writes it again.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger oder nicht mehr lesbar. Speichern schreibt die Datei neu.</translation>
    </message>
    <message>
        <source>Unsaved edits were recovered, but another program has changed %1 since they were made.</source>
        <translation>Ungespeicherte Änderungen wurden wiederhergestellt, doch ein anderes Programm hat %1 seither geändert.</translation>
    </message>
    <message>
        <source>Unsaved edits were recovered. Save to keep them.</source>
        <translation>Ungespeicherte Änderungen wurden wiederhergestellt. Speichern Sie, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FileTree</name>
    <message>
        <source>Files in the blueprint&apos;s folder</source>
        <translation>Dateien im Ordner des Blueprints</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Files</name>
    <message>
        <source>Open a Blueprint</source>
        <translation>Blueprint öffnen</translation>
    </message>
    <message>
        <source>Blueprints and archives (*.yaml *.yml *.zip *.tar.gz *.tgz)</source>
        <translation>Blueprints und Archive (*.yaml *.yml *.zip *.tar.gz *.tgz)</translation>
    </message>
    <message>
        <source>The blueprint was not opened</source>
        <translation>Der Blueprint wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>No blueprint was found</source>
        <translation>Kein Blueprint gefunden</translation>
    </message>
    <message>
        <source>No YAML file in %1 has node templates.</source>
        <translation>Keine YAML-Datei in %1 enthält Knotenvorlagen.</translation>
    </message>
    <message>
        <source>Choose One of the Blueprints</source>
        <translation>Einen der Blueprints auswählen</translation>
    </message>
    <message>
        <source>Blueprints (*.yaml *.yml)</source>
        <translation>Blueprints (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Unpacking %1…</source>
        <translation>%1 wird entpackt…</translation>
    </message>
    <message>
        <source>The archive was not opened</source>
        <translation>Das Archiv wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>Unpacked into %1. The archive itself is never changed.</source>
        <translation>Nach %1 entpackt. Das Archiv selbst wird nie verändert.</translation>
    </message>
    <message>
        <source>The example was not opened</source>
        <translation>Das Beispiel wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>Your own copy of the example is in %1.</source>
        <translation>Ihre eigene Kopie des Beispiels liegt in %1.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Reload it or keep your edits first.</source>
        <translation>%1 wurde auf dem Datenträger geändert. Entscheiden Sie zuerst, ob Sie neu laden oder Ihre Änderungen behalten.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite the newer %1?</source>
        <translation>Die neuere Datei %1 überschreiben?</translation>
    </message>
    <message>
        <source>Another program has changed it since you began editing. Saving replaces those changes with yours.</source>
        <translation>Ein anderes Programm hat sie geändert, seit Sie mit der Bearbeitung begonnen haben. Speichern ersetzt diese Änderungen durch Ihre.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>%1 wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Your edits are still here, and nothing on disk was lost.</source>
        <translation>Ihre Änderungen sind noch da, und auf dem Datenträger ging nichts verloren.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 is open. Close it first.</source>
        <translation>%1 ist geöffnet. Schließen Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation>Alles ist gespeichert.</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>There are unsaved changes in %1.</source>
        <translation>In %1 gibt es ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Export a Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>%1 wird gepackt…</translation>
    </message>
    <message>
        <source>Export the Folder %1</source>
        <translation>Ordner %1 exportieren</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
    <message>
        <source>Compressed tar (*.tar.gz *.tgz)</source>
        <translation>Komprimiertes tar-Archiv (*.tar.gz *.tgz)</translation>
    </message>
    <message>
        <source>Save before exporting?</source>
        <translation>Vor dem Exportieren speichern?</translation>
    </message>
    <message>
        <source>The archive holds what is on disk, and %1 has unsaved changes.</source>
        <translation>Das Archiv enthält den Stand auf dem Datenträger, und %1 hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save and Export</source>
        <translation>Speichern und exportieren</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>%1 wird gezeichnet…</translation>
    </message>
    <message>
        <source>Scripts (*.sh *.bash *.py *.ps1)</source>
        <translation>Skripte (*.sh *.bash *.py *.ps1)</translation>
    </message>
    <message>
        <source>The script was not opened</source>
        <translation>Das Skript wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>A script opens beside a blueprint, and none was found near %1. Open or create a blueprint first.</source>
        <translation>Ein Skript wird neben einem Blueprint geöffnet, und bei %1 wurde keiner gefunden. Öffnen oder erstellen Sie zuerst einen Blueprint.</translation>
    </message>
    <message>
        <source>If you cancel, none of the files is saved.</source>
        <translation>Wenn Sie abbrechen, wird keine der Dateien gespeichert.</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>Ihre Änderungen wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the Others</source>
        <translation>Die anderen speichern</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Finder</name>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try part of a name</source>
        <translation>Versuchen Sie einen Teil des Namens</translation>
    </message>
    <message>
        <source>Ctrl K</source>
        <translation>Strg K</translation>
    </message>
    <message>
        <source>Find a node, input, file or command</source>
        <translation>Knoten, Eingabe, Datei oder Befehl suchen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FindingRow</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FleetPanel</name>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>%1 of %2 connected</source>
        <translation>%1 von %2 verbunden</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Nicht aktuell: %1</translation>
    </message>
    <message>
        <source>Looking for agents…</source>
        <translation>Agenten werden gesucht…</translation>
    </message>
    <message>
        <source>No host has an agent. A compute node gets one as it is installed, unless its install_method is none.</source>
        <translation>Kein Host hat einen Agenten. Ein Compute-Knoten erhält bei der Installation einen, sofern seine install_method nicht none ist.</translation>
    </message>
    <message>
        <source>Copy the install command, and run it on the host.</source>
        <translation>Kopieren Sie den Installationsbefehl und führen Sie ihn auf dem Host aus.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 has another host key. Trust it?</source>
        <translation>%1 hat einen anderen Hostschlüssel. Ihm vertrauen?</translation>
    </message>
    <message>
        <source>Do so only if you know that the host was rebuilt. Otherwise another may be posing as it.</source>
        <translation>Tun Sie das nur, wenn Sie wissen, dass der Host neu aufgesetzt wurde. Andernfalls gibt sich womöglich ein anderer für ihn aus.</translation>
    </message>
    <message>
        <source>Trust and Reinstall</source>
        <translation>Vertrauen und neu installieren</translation>
    </message>
    <message>
        <source>The agent on %1 is running %2.</source>
        <translation>Der Agent auf %1 führt gerade %2 aus.</translation>
    </message>
    <message>
        <source>That operation may be interrupted.</source>
        <translation>Diese Operation wird möglicherweise unterbrochen.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Reinstall</source>
        <translation>Neu installieren</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>It answers.</source>
        <translation>Er antwortet.</translation>
    </message>
    <message>
        <source>Restarting…</source>
        <translation>Wird neu gestartet…</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Neu gestartet.</translation>
    </message>
    <message>
        <source>Reinstalling…</source>
        <translation>Wird neu installiert…</translation>
    </message>
    <message>
        <source>Reinstalled.</source>
        <translation>Neu installiert.</translation>
    </message>
    <message>
        <source>system service</source>
        <translation>Systemdienst</translation>
    </message>
    <message>
        <source>user service</source>
        <translation>Benutzerdienst</translation>
    </message>
    <message>
        <source>scheduled task</source>
        <translation>geplante Aufgabe</translation>
    </message>
    <message>
        <source>no service</source>
        <translation>kein Dienst</translation>
    </message>
    <message>
        <source>Accepting…</source>
        <translation>Wird angenommen…</translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>Angenommen.</translation>
    </message>
    <message>
        <source>Accept %1</source>
        <translation>%1 annehmen</translation>
    </message>
    <message>
        <source>Let another machine take the place of %1?</source>
        <translation>Eine andere Maschine an die Stelle von %1 treten lassen?</translation>
    </message>
    <message>
        <source>Do so only if the host was really moved or restored. That machine then gets its operations and their secrets, and the one at %1 is refused.</source>
        <translation>Tun Sie das nur, wenn der Host wirklich verschoben oder wiederhergestellt wurde. Diese Maschine erhält dann seine Operationen und deren Secrets, und die unter %1 wird abgewiesen.</translation>
    </message>
    <message>
        <source>No terminal can be opened on this host.</source>
        <translation>Auf diesem Host kann kein Terminal geöffnet werden.</translation>
    </message>
    <message>
        <source>No terminal program could be started.</source>
        <translation>Es konnte kein Terminalprogramm gestartet werden.</translation>
    </message>
    <message>
        <source>Name one in the variable TERMINAL, or copy the command and run it in a terminal.</source>
        <translation>Nennen Sie eines in der Variablen TERMINAL, oder kopieren Sie den Befehl und führen Sie ihn in einem Terminal aus.</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Form</name>
    <message>
        <source>script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>The rest are in the source.</source>
        <translation>Der Rest steht im Quelltext.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already there.</source>
        <translation>„%1“ ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>Without one, a value has to be given.</source>
        <translation>Ohne Standardwert muss ein Wert angegeben werden.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import a plugin, file or URL</source>
        <translation>Plugin, Datei oder URL importieren</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Deployment labels</source>
        <translation>Deployment-Labels</translation>
    </message>
    <message>
        <source>Blueprint labels</source>
        <translation>Blueprint-Labels</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Label hinzufügen</translation>
    </message>
    <message>
        <source>An input is a value that is asked for at each deployment.</source>
        <translation>Eine Eingabe ist ein Wert, der bei jedem Deployment abgefragt wird.</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>What a deployment reports, such as its address.</source>
        <translation>Was ein Deployment meldet, etwa seine Adresse.</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ausgabe hinzufügen</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>Capabilities</translation>
    </message>
    <message>
        <source>What other deployments may read from this one.</source>
        <translation>Was andere Deployments aus diesem lesen dürfen.</translation>
    </message>
    <message>
        <source>Add a capability</source>
        <translation>Capability hinzufügen</translation>
    </message>
    <message>
        <source>A type of your own gives several nodes the same properties and operations.</source>
        <translation>Ein eigener Typ gibt mehreren Knoten dieselben Eigenschaften und Operationen.</translation>
    </message>
    <message>
        <source>Add a node type</source>
        <translation>Knotentyp hinzufügen</translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translation>Knoten: %L1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n set</source>
        <translation>
            <numerusform>%n gesetzt</numerusform>
            <numerusform>%n gesetzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the list</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>Typ: %1</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message numerus="yes">
        <source>used in %n places</source>
        <translation>
            <numerusform>an %n Stelle verwendet</numerusform>
            <numerusform>an %n Stellen verwendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation>Mapping hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, at their defaults</source>
        <translation>
            <numerusform>%n weitere mit Standardwert</numerusform>
            <numerusform>%n weitere mit Standardwerten</numerusform>
        </translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>At install</source>
        <translation>Bei Installation</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Reorder relationships</source>
        <translation>Beziehungen umordnen</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>Connect to a node</source>
        <translation>Mit einem Knoten verbinden</translation>
    </message>
    <message>
        <source>Depended on by</source>
        <translation>Benötigt von</translation>
    </message>
    <message>
        <source>Change relationship type</source>
        <translation>Beziehungstyp ändern</translation>
    </message>
    <message>
        <source>Change relationship target</source>
        <translation>Beziehungsziel ändern</translation>
    </message>
    <message>
        <source>There is no relationship type called &apos;%1&apos;.</source>
        <translation>Es gibt keinen Beziehungstyp namens „%1“.</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>This type has no properties.</source>
        <translation>Dieser Typ hat keine Eigenschaften.</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Scaling group</source>
        <translation>Skalierungsgruppe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Change the members of %1</source>
        <translation>Mitglieder von %1 ändern</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Remove from the group</source>
        <translation>Aus der Gruppe entfernen</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Mitglied hinzufügen</translation>
    </message>
    <message>
        <source>Stop scaling as one</source>
        <translation>Nicht mehr als Einheit skalieren</translation>
    </message>
    <message>
        <source>Scale as one</source>
        <translation>Als Einheit skalieren</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one to edit it</source>
        <translation>Zum Bearbeiten ein Element wählen</translation>
    </message>
    <message>
        <source>A script must be inside the blueprint&apos;s folder.</source>
        <translation>Ein Skript muss im Ordner des Blueprints liegen.</translation>
    </message>
    <message>
        <source>Executor and retries</source>
        <translation>Executor und Wiederholungen</translation>
    </message>
    <message>
        <source>-1 retries for ever.</source>
        <translation>-1 wiederholt endlos.</translation>
    </message>
    <message>
        <source>In seconds.</source>
        <translation>In Sekunden.</translation>
    </message>
    <message>
        <source>a script or a plugin&apos;s task</source>
        <translation>Skript oder Task eines Plugins</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Name its interface too, as in maintenance.backup.</source>
        <translation>Geben Sie auch die Schnittstelle an, wie in maintenance.backup.</translation>
    </message>
    <message numerus="yes">
        <source>%n mapped</source>
        <translation>
            <numerusform>%n zugeordnet</numerusform>
            <numerusform>%n zugeordnet</numerusform>
        </translation>
    </message>
    <message>
        <source>Add interface.operation</source>
        <translation>Schnittstelle.Operation hinzufügen</translation>
    </message>
    <message>
        <source>The secret %1 will be asked for when you deploy.</source>
        <translation>Das Secret %1 wird beim Bereitstellen abgefragt.</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Promote to Input</source>
        <translation>In Eingabe umwandeln</translation>
    </message>
    <message>
        <source>Promote %1 to an input</source>
        <translation>%1 in eine Eingabe umwandeln</translation>
    </message>
    <message>
        <source>Promote to Secret</source>
        <translation>In Secret umwandeln</translation>
    </message>
    <message>
        <source>Move item</source>
        <translation>Element verschieben</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>node, name</source>
        <translation>Knoten, Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Text of Several Lines</source>
        <translation>Mehrzeiliger Text</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Mapping</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Property of a Node</source>
        <translation>Eigenschaft eines Knotens</translation>
    </message>
    <message>
        <source>Runtime Property of a Node</source>
        <translation>Laufzeiteigenschaft eines Knotens</translation>
    </message>
    <message>
        <source>Show in Source</source>
        <translation>Im Quelltext anzeigen</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>Auf Standardwert zurücksetzen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message numerus="yes">
        <source>It is used in %n places, which will need mending:</source>
        <translation>
            <numerusform>Wird an %n Stelle verwendet, die danach angepasst werden muss:</numerusform>
            <numerusform>Wird an %n Stellen verwendet, die danach angepasst werden müssen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Download its blueprint</source>
        <translation>Blueprint herunterladen</translation>
    </message>
    <message>
        <source>by default</source>
        <translation>standardmäßig</translation>
    </message>
    <message>
        <source>blueprint</source>
        <translation>Blueprint</translation>
    </message>
    <message>
        <source>Go to its blueprint</source>
        <translation>Zum Blueprint gehen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>It belongs to the Component %1, and is changed in that one&apos;s file.</source>
        <translation>Es gehört zur Component %1 und wird in deren Datei geändert.</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>Input groups</source>
        <translation>Eingabegruppen</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Inherited properties</source>
        <translation>Geerbte Eigenschaften</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Nothing in this blueprint uses it.</source>
        <translation>Wird in diesem Blueprint nicht verwendet.</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Node type</source>
        <translation>Knotentyp</translation>
    </message>
    <message>
        <source>Relationship type</source>
        <translation>Beziehungstyp</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>Datentyp</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Capability</source>
        <translation>Capability</translation>
    </message>
    <message>
        <source>Derive a new type from it</source>
        <translation>Neuen Typ davon ableiten</translation>
    </message>
    <message>
        <source>Defined in %1</source>
        <translation>Definiert in %1</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>schreibgeschützt</translation>
    </message>
    <message>
        <source>That file is imported more than once, so a change here also changes %1.</source>
        <translation>Diese Datei wird mehrfach importiert, daher ändert eine Änderung hier auch %1.</translation>
    </message>
    <message>
        <source>What the Deploy form calls it, in place of its name.</source>
        <translation>Wie die Eingabe beim Bereitstellen im Formular heißt, anstelle ihres Namens.</translation>
    </message>
    <message>
        <source>A hidden input has no field in the form.</source>
        <translation>Eine verborgene Eingabe hat kein Feld im Formular.</translation>
    </message>
    <message>
        <source>Its group in the form, unless an input group lists it.</source>
        <translation>Ihre Gruppe im Formular, sofern keine Eingabegruppe sie enthält.</translation>
    </message>
    <message>
        <source>Its place in its group. Lower numbers come first.</source>
        <translation>Ihr Platz in der Gruppe. Kleinere Zahlen kommen zuerst.</translation>
    </message>
    <message>
        <source>Whether an update of the deployment may change it.</source>
        <translation>Ob eine Aktualisierung des Deployments sie ändern darf.</translation>
    </message>
    <message>
        <source>It applies only when this input is true. For other values, write { size: [2, 3] }.</source>
        <translation>Sie gilt nur, wenn diese Eingabe true ist. Für andere Werte schreiben Sie { size: [2, 3] }.</translation>
    </message>
    <message>
        <source>It does not apply when this input is true. For other values, write { size: [1] }.</source>
        <translation>Sie gilt nicht, wenn diese Eingabe true ist. Für andere Werte schreiben Sie { size: [1] }.</translation>
    </message>
    <message>
        <source>Its heading in the form.</source>
        <translation>Ihre Überschrift im Formular.</translation>
    </message>
    <message>
        <source>Whether it can be folded.</source>
        <translation>Ob sie sich einklappen lässt.</translation>
    </message>
    <message>
        <source>Its place in the form. Lower numbers come first.</source>
        <translation>Ihr Platz im Formular. Kleinere Zahlen kommen zuerst.</translation>
    </message>
    <message>
        <source>Each like { valid_values: [a, b] } or { min_length: 8, error_message: Too short }.</source>
        <translation>Jeweils wie { valid_values: [a, b] } oder { min_length: 8, error_message: Zu kurz }.</translation>
    </message>
    <message>
        <source>Where it runs: on this machine or the manager, or on the node&apos;s host.</source>
        <translation>Wo die Operation läuft: auf diesem Rechner bzw. dem Manager oder auf dem Host des Knotens.</translation>
    </message>
    <message>
        <source>The value is now in the keyring, as the secret %1.</source>
        <translation>Der Wert liegt jetzt als Secret %1 im Schlüsselbund.</translation>
    </message>
    <message>
        <source>The type whose properties and operations this one inherits.</source>
        <translation>Der Typ, dessen Eigenschaften und Operationen dieser erbt.</translation>
    </message>
    <message>
        <source>The data type whose properties this one inherits, if any.</source>
        <translation>Der Datentyp, dessen Eigenschaften dieser erbt, falls vorhanden.</translation>
    </message>
    <message>
        <source>Operations on the source</source>
        <translation>Operationen auf der Quelle</translation>
    </message>
    <message>
        <source>Operations on the target</source>
        <translation>Operationen auf dem Ziel</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>Knotentypen</translation>
    </message>
    <message>
        <source>Relationship types</source>
        <translation>Beziehungstypen</translation>
    </message>
    <message>
        <source>A relationship type runs operations when two nodes are linked or unlinked.</source>
        <translation>Ein Beziehungstyp führt Operationen aus, wenn zwei Knoten verknüpft oder getrennt werden.</translation>
    </message>
    <message>
        <source>Add a relationship type</source>
        <translation>Beziehungstyp hinzufügen</translation>
    </message>
    <message>
        <source>Data types</source>
        <translation>Datentypen</translation>
    </message>
    <message>
        <source>A data type names the fields of a property or an input that has several.</source>
        <translation>Ein Datentyp benennt die Felder einer Eigenschaft oder Eingabe, die mehrere hat.</translation>
    </message>
    <message>
        <source>Add a data type</source>
        <translation>Datentyp hinzufügen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::FormState</name>
    <message numerus="yes">
        <source>%1 is shared by %n places, through the anchor &amp;%2.</source>
        <translation>
            <numerusform>%1 wird über den Anker &amp;%2 an %n Stelle verwendet.</numerusform>
            <numerusform>%1 wird über den Anker &amp;%2 an %n Stellen gemeinsam verwendet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::Includes</name>
    <message>
        <source>This file is checked as part of %1.</source>
        <translation>Diese Datei wird als Teil von %1 geprüft.</translation>
    </message>
    <message>
        <source>This file is checked alone, though %1 imports it.</source>
        <translation>Diese Datei wird allein geprüft, obwohl %1 sie importiert.</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translation>Anderen wählen…</translation>
    </message>
    <message>
        <source>Check as Part Of…</source>
        <translation>Prüfen als Teil von…</translation>
    </message>
    <message>
        <source>Open Alone</source>
        <translation>Allein öffnen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::InputGroupHeading</name>
    <message>
        <source>%1 to correct</source>
        <translation>%1 zu korrigieren</translation>
    </message>
    <message>
        <source>%1 to fill in</source>
        <translation>%1 auszufüllen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::InputsForm</name>
    <message>
        <source>required</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>The blueprint&apos;s default</source>
        <translation>Standardwert des Blueprints</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>Das ist kein gültiges YAML.</translation>
    </message>
    <message>
        <source>Kept; type to replace it</source>
        <translation>Beibehalten; zum Ersetzen tippen</translation>
    </message>
    <message>
        <source>name of a secret</source>
        <translation>Name eines Secrets</translation>
    </message>
    <message>
        <source>list of %1</source>
        <translation>Liste von %1</translation>
    </message>
    <message>
        <source>cannot be updated</source>
        <translation>nicht aktualisierbar</translation>
    </message>
    <message>
        <source>The blueprint gives this input allow_update: false.</source>
        <translation>Der Blueprint gibt dieser Eingabe allow_update: false.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Filter the inputs</source>
        <translation>Eingaben filtern</translation>
    </message>
    <message>
        <source>Inputs that match, but do not apply with the present values: %1.</source>
        <translation>Passende Eingaben, die bei den jetzigen Werten nicht gelten: %1.</translation>
    </message>
    <message>
        <source>No input matches.</source>
        <translation>Keine Eingabe passt.</translation>
    </message>
    <message>
        <source>A typed value can have at most %L1 characters. The Deploy form can load a longer one from a file.</source>
        <translation>Ein eingetippter Wert darf höchstens %L1 Zeichen haben. Das Formular zum Bereitstellen kann einen längeren aus einer Datei laden.</translation>
    </message>
    <message>
        <source>The update drops the kept value</source>
        <translation>Die Aktualisierung verwirft den beibehaltenen Wert</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Inspector</name>
    <message>
        <source>Inspector pages</source>
        <translation>Seiten des Inspektors</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type to rename it, and every reference to it</source>
        <translation>Tippen Sie, um den Namen samt allen Verweisen zu ändern</translation>
    </message>
    <message>
        <source>Go to the Type&apos;s Definition</source>
        <translation>Zur Definition des Typs</translation>
    </message>
    <message>
        <source>Change Type…</source>
        <translation>Typ ändern…</translation>
    </message>
    <message>
        <source>The source has a syntax error. This is the last valid version.</source>
        <translation>Der Quelltext enthält einen Syntaxfehler. Dies ist der letzte gültige Stand.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::InstallDialog</name>
    <message>
        <source>Use a &amp;Ready Environment…</source>
        <translation>&amp;Fertige Umgebung verwenden…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>Ins&amp;tallieren</translation>
    </message>
    <message>
        <source>Install Plugins&apos; Code</source>
        <translation>Code der Plugins installieren</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Choose a virtual environment that has cloudify-common and what the plugin needs</source>
        <translation>Wählen Sie eine virtuelle Umgebung, die cloudify-common und alles enthält, was das Plugin braucht</translation>
    </message>
    <message>
        <source>Choose a Python Environment</source>
        <translation>Python-Umgebung wählen</translation>
    </message>
    <message>
        <source>Install the code?</source>
        <translation>Code installieren?</translation>
    </message>
    <message>
        <source>Install Code…</source>
        <translation>Code installieren…</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Wird installiert…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>The code is installed.</source>
        <translation>Der Code ist installiert.</translation>
    </message>
    <message>
        <source>The code could not be installed.</source>
        <translation>Der Code konnte nicht installiert werden.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LaunchDialog</name>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 mehr.</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>Debugging</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Follow the real task graph, but run no script and touch no cloud</source>
        <translation>Dem echten Task-Graphen folgen, aber kein Skript ausführen und keine Cloud ansprechen</translation>
    </message>
    <message>
        <source>Stop at the breakpoints (%1)</source>
        <translation>An den Haltepunkten anhalten (%1)</translation>
    </message>
    <message>
        <source>Pause at the start</source>
        <translation>Zu Beginn anhalten</translation>
    </message>
    <message>
        <source>Pause on failure</source>
        <translation>Bei Fehler anhalten</translation>
    </message>
    <message>
        <source>In a rehearsal, make this fail</source>
        <translation>Im Probelauf fehlschlagen lassen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>What is marked on the canvas</source>
        <translation>Was auf der Zeichenfläche markiert ist</translation>
    </message>
    <message>
        <source>Nothing starts until the pre-flight has no blockers</source>
        <translation>Nichts startet, solange die Vorabprüfung Hindernisse meldet</translation>
    </message>
    <message>
        <source>Set the Address…</source>
        <translation>Adresse festlegen…</translation>
    </message>
    <message>
        <source>Fill In</source>
        <translation>Ausfüllen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Close and Edit</source>
        <translation>Schließen und bearbeiten</translation>
    </message>
    <message>
        <source>Nothing was started. The pre-flight above says why.</source>
        <translation>Es wurde nichts gestartet. Die Vorabprüfung oben nennt den Grund.</translation>
    </message>
    <message>
        <source>Save and Rehearse</source>
        <translation>Speichern und Probelauf</translation>
    </message>
    <message>
        <source>Add Plugin…</source>
        <translation>Plugin hinzufügen…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LensBar</name>
    <message>
        <source>Only If Names Would &amp;Be Too Small</source>
        <translation>Nur bei zu &amp;kleinen Namen</translation>
    </message>
    <message>
        <source>&amp;Unfold All</source>
        <translation>&amp;Alles entfalten</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Falten</translation>
    </message>
    <message>
        <source>By &amp;Container</source>
        <translation>Nach &amp;Container</translation>
    </message>
    <message>
        <source>Folded by container</source>
        <translation>Nach Container</translation>
    </message>
    <message>
        <source>By &amp;Group</source>
        <translation>Nach &amp;Gruppe</translation>
    </message>
    <message>
        <source>Folded by group</source>
        <translation>Nach Gruppe</translation>
    </message>
    <message>
        <source>By &amp;Namespace</source>
        <translation>Nach &amp;Namensraum</translation>
    </message>
    <message>
        <source>Folded by namespace</source>
        <translation>Nach Namensraum</translation>
    </message>
    <message>
        <source>By &amp;File</source>
        <translation>Nach &amp;Datei</translation>
    </message>
    <message>
        <source>Folded by file</source>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>By &amp;Plugin</source>
        <translation>Nach &amp;Plugin</translation>
    </message>
    <message>
        <source>Folded by plugin</source>
        <translation>Nach Plugin</translation>
    </message>
    <message>
        <source>In Written &amp;Order</source>
        <translation>Nach &amp;Reihenfolge im Text</translation>
    </message>
    <message>
        <source>Folded in order</source>
        <translation>Nach Reihenfolge</translation>
    </message>
    <message>
        <source>Fold…</source>
        <translation>Falten…</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Widen the Focus</source>
        <translation>Fokus erweitern</translation>
    </message>
    <message>
        <source>Narrow the Focus</source>
        <translation>Fokus verengen</translation>
    </message>
    <message>
        <source>Implied Relationships</source>
        <translation>Implizite Beziehungen</translation>
    </message>
    <message>
        <source>Nothing to fold</source>
        <translation>Nichts zu falten</translation>
    </message>
    <message numerus="yes">
        <source>%n implied</source>
        <translation>
            <numerusform>%n implizit</numerusform>
            <numerusform>%n implizit</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Focus</source>
        <translation>Fokus beenden</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Add the plugin to the library…</source>
        <translation>Plugin zur Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Add the blueprint to the library…</source>
        <translation>Blueprint zur Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Map the address to a local file…</source>
        <translation>Adresse einer lokalen Datei zuordnen…</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ListenerDialog</name>
    <message>
        <source>Dial-back Address</source>
        <translation>Rückmeldeadresse</translation>
    </message>
    <message>
        <source>For agents installed from now on.</source>
        <translation>Für Agenten, die ab jetzt installiert werden.</translation>
    </message>
    <message>
        <source>HOST:PORT</source>
        <translation>HOST:PORT</translation>
    </message>
    <message>
        <source>Where hosts can reach this machine. While an agent needs it, that port is open, over TLS. Left empty, only this machine can connect. Hosts with the method &apos;remote&apos; need none.</source>
        <translation>Wo Hosts diesen Rechner erreichen. Solange ein Agent ihn braucht, ist dieser Port offen, mit TLS. Ohne Angabe kann sich nur dieser Rechner verbinden. Hosts mit der Methode „remote“ brauchen keine Adresse.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>CYANO_AGENT_ADDRESS sets this, so it cannot be changed here.</source>
        <translation>Dies ist durch CYANO_AGENT_ADDRESS festgelegt und kann hier nicht geändert werden.</translation>
    </message>
    <message>
        <source>Put commas between several addresses. After a name or a forwarded address, write @ and the address of this machine to listen on, or @all for every interface.</source>
        <translation>Trennen Sie mehrere Adressen durch Kommas. Schreiben Sie nach einem Namen oder einer weitergeleiteten Adresse @ und die Adresse dieses Rechners, an der Verbindungen angenommen werden, oder @all für alle Schnittstellen.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%n agent(s) dial another address.</source>
        <translation>
            <numerusform>%n Agent wählt eine andere Adresse an.</numerusform>
            <numerusform>%n Agenten wählen eine andere Adresse an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Agents</source>
        <translation>Agenten umstellen</translation>
    </message>
    <message>
        <source>Moving the agents…</source>
        <translation>Die Agenten werden umgestellt…</translation>
    </message>
    <message numerus="yes">
        <source>%n more could not be moved.</source>
        <translation>
            <numerusform>%n weiterer konnte nicht umgestellt werden.</numerusform>
            <numerusform>%n weitere konnten nicht umgestellt werden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::LiveCanvas</name>
    <message>
        <source>Show or Hide &amp;Instances</source>
        <translation>&amp;Instanzen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Collapse or Expand</source>
        <translation>&amp;Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>&amp;Why Is This Waiting, or Null?</source>
        <translation>War&amp;um wartet dies oder ist null?</translation>
    </message>
    <message>
        <source>Show &amp;YAML</source>
        <translation>&amp;YAML anzeigen</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>schlägt fehl</translation>
    </message>
    <message>
        <source>set to fail</source>
        <translation>soll fehlschlagen</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>G&amp;o to Its Deployment</source>
        <translation>Zum Depl&amp;oyment gehen</translation>
    </message>
    <message>
        <source>%1 has failed outside the Focus: %2</source>
        <translation>%1 ist außerhalb des Fokus fehlgeschlagen: %2</translation>
    </message>
</context>
<context>
    <name>cyano::ui::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Go to the &amp;First Line</source>
        <translation>Zur &amp;ersten Zeile</translation>
    </message>
    <message>
        <source>Go to the &amp;Last Line</source>
        <translation>Zur &amp;letzten Zeile</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Protokoll durchsuchen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Info and above</source>
        <translation>Ab Info</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Show only the selection</source>
        <translation>Nur die Auswahl anzeigen</translation>
    </message>
    <message>
        <source>Follow the newest line</source>
        <translation>Der neuesten Zeile folgen</translation>
    </message>
    <message>
        <source>Export the lines that pass the filters</source>
        <translation>Die zu den Filtern passenden Zeilen exportieren</translation>
    </message>
    <message>
        <source>No line passes the filters.</source>
        <translation>Keine Zeile passt zu den Filtern.</translation>
    </message>
    <message>
        <source>What operations say appears here as they run.</source>
        <translation>Hier erscheinen die Meldungen der Operationen, während sie laufen.</translation>
    </message>
    <message>
        <source>Exporting the log…</source>
        <translation>Protokoll wird exportiert…</translation>
    </message>
    <message>
        <source>The log is in %1.</source>
        <translation>Das Protokoll liegt in %1.</translation>
    </message>
    <message>
        <source>The log was not exported</source>
        <translation>Das Protokoll wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Export the Log</source>
        <translation>Protokoll exportieren</translation>
    </message>
    <message>
        <source>Logs (*.log *.txt)</source>
        <translation>Protokolle (*.log *.txt)</translation>
    </message>
    <message>
        <source>Include the children&apos;s logs</source>
        <translation>Protokolle untergeordneter Deployments einbeziehen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::MainWindow</name>
    <message>
        <source>Make %1 Depend on %2</source>
        <translation>%1 von %2 abhängig machen</translation>
    </message>
    <message>
        <source>%1[*] — Cyanotype</source>
        <translation>%1[*] — Cyanotype</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Blueprint…</source>
        <translation>&amp;Neuer Blueprint…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>Export &amp;Picture…</source>
        <translation>Bi&amp;ld exportieren…</translation>
    </message>
    <message>
        <source>Export Arc&amp;hive…</source>
        <translation>A&amp;rchiv exportieren…</translation>
    </message>
    <message>
        <source>Plugin Li&amp;brary…</source>
        <translation>&amp;Plugin-Bibliothek…</translation>
    </message>
    <message>
        <source>&amp;Close Blueprint</source>
        <translation>Blueprint s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Canvas</source>
        <translation>&amp;Zeichenfläche</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>De&amp;ployments</source>
        <translation>&amp;Deployments</translation>
    </message>
    <message>
        <source>Go to the Palette</source>
        <translation>Zur Palette</translation>
    </message>
    <message>
        <source>Go to the Canvas</source>
        <translation>Zur Zeichenfläche</translation>
    </message>
    <message>
        <source>Go to the Inspector</source>
        <translation>Zum Inspektor</translation>
    </message>
    <message>
        <source>Go to the Source</source>
        <translation>Zum Quelltext</translation>
    </message>
    <message>
        <source>Go to the Problems</source>
        <translation>Zu den Problemen</translation>
    </message>
    <message>
        <source>Go to the Cloud</source>
        <translation>Zur Cloud</translation>
    </message>
    <message>
        <source>&amp;Next Blueprint</source>
        <translation>&amp;Nächster Blueprint</translation>
    </message>
    <message>
        <source>Pre&amp;vious Blueprint</source>
        <translation>&amp;Vorheriger Blueprint</translation>
    </message>
    <message>
        <source>&amp;Zoom and Overlays</source>
        <translation>&amp;Zoom und Einblendungen</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>Bereiche z&amp;urücksetzen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Deploy or Rehearse…</source>
        <translation>&amp;Bereitstellen oder Probelauf…</translation>
    </message>
    <message>
        <source>All Dep&amp;loyments</source>
        <translation>Alle &amp;Deployments</translation>
    </message>
    <message>
        <source>Agents&apos; Dial-&amp;back Address…</source>
        <translation>&amp;Rückmeldeadresse der Agenten…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Cyanotype</source>
        <translation>Ü&amp;ber Cyanotype</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation>
            <numerusform>%1 von %n Instanz gestartet</numerusform>
            <numerusform>%1 von %n Instanzen gestartet</numerusform>
        </translation>
    </message>
    <message>
        <source>Command &amp;Palette</source>
        <translation>Befehls&amp;palette</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>%1 already waits for %2 here. Update the deployment to use this version.</source>
        <translation>%1 wartet hier bereits auf %2. Aktualisieren Sie das Deployment, um diese Version zu verwenden.</translation>
    </message>
    <message>
        <source>%1 now waits for %2. Update the deployment to try it.</source>
        <translation>%1 wartet jetzt auf %2. Aktualisieren Sie das Deployment, um es auszuprobieren.</translation>
    </message>
    <message>
        <source>No deployment is listed</source>
        <translation>Kein Deployment aufgeführt</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Compare with the Last Co&amp;mmit</source>
        <translation>Mit dem letzten Co&amp;mmit vergleichen</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>Mit einer &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Choose the Older Blueprint</source>
        <translation>Älteren Blueprint wählen</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>&amp;Aktualisieren…</translation>
    </message>
    <message>
        <source>Update Ano&amp;ther Deployment</source>
        <translation>Anderes Deploymen&amp;t aktualisieren</translation>
    </message>
    <message>
        <source>Some files that were open last time are gone or cannot be read: %1</source>
        <translation>Einige zuletzt geöffnete Dateien fehlen oder sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Change Anyway</source>
        <translation>Trotzdem ändern</translation>
    </message>
    <message>
        <source>A blueprint with errors cannot be deployed. Correct the errors under Problems first.</source>
        <translation>Ein Blueprint mit Fehlern kann nicht bereitgestellt werden. Beheben Sie zuerst die Fehler unter „Probleme“.</translation>
    </message>
    <message>
        <source>Migrate to Another &amp;Version…</source>
        <translation>Zu anderer &amp;Version migrieren…</translation>
    </message>
    <message>
        <source>&amp;Get Plugins…</source>
        <translation>Plu&amp;gins beschaffen…</translation>
    </message>
    <message>
        <source>&amp;Find a Node, Input, File or Command</source>
        <translation>Knoten, Eingabe, Datei oder Befehl &amp;suchen</translation>
    </message>
    <message>
        <source>Find Usa&amp;ges</source>
        <translation>&amp;Verwendungen suchen</translation>
    </message>
    <message>
        <source>Go to the Outline</source>
        <translation>Zur Gliederung</translation>
    </message>
    <message>
        <source>Go to the Files</source>
        <translation>Zu den Dateien</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Cyanotype Manual</source>
        <translation>Cyanotype-Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>cyano::ui::MendingBar</name>
    <message>
        <source>Retr&amp;y with My Edits</source>
        <translation>Mit meinen Änderun&amp;gen wiederholen</translation>
    </message>
    <message>
        <source>Save, and go on from the failure with the edited files (Ctrl+R)</source>
        <translation>Speichern und mit den bearbeiteten Dateien ab dem Fehler fortfahren (Strg+R)</translation>
    </message>
    <message>
        <source>In %1, %2 failed: %3</source>
        <translation>In %1 ist %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>Nothing was retried</source>
        <translation>Es wurde nichts wiederholt</translation>
    </message>
</context>
<context>
    <name>cyano::ui::MigrateDialog</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Not carried over</source>
        <translation>Nicht übernommen</translation>
    </message>
    <message>
        <source>&amp;Migrate</source>
        <translation>&amp;Migrieren</translation>
    </message>
    <message>
        <source>Migrate %1</source>
        <translation>%1 migrieren</translation>
    </message>
    <message>
        <source>OpenStack&apos;s version 3 names</source>
        <translation>OpenStack-Namen der Version 3</translation>
    </message>
    <message>
        <source>Version to move to</source>
        <translation>Zielversion</translation>
    </message>
    <message>
        <source>Move from %1 to</source>
        <translation>Von %1 zu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The blueprint is not valid YAML. Mend that first.</source>
        <translation>Der Blueprint ist kein gültiges YAML. Beheben Sie das zuerst.</translation>
    </message>
    <message>
        <source>Working out the changes…</source>
        <translation>Die Änderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>The blueprint would have new errors, which you would have to mend.</source>
        <translation>Der Blueprint hätte neue Fehler, die Sie beheben müssten.</translation>
    </message>
    <message>
        <source>Files that would change: %1. Nothing is saved yet, and one Undo takes it all back.</source>
        <translation>Dateien, die sich ändern würden: %1. Noch wird nichts gespeichert, und ein „Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>&amp;Migrate Anyway</source>
        <translation>Trotzdem &amp;migrieren</translation>
    </message>
    <message>
        <source>The blueprint has changed since the preview, so it was not migrated.</source>
        <translation>Der Blueprint hat sich seit der Vorschau geändert und wurde daher nicht migriert.</translation>
    </message>
    <message>
        <source>Migrate to %1</source>
        <translation>Zu %1 migrieren</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>cyano::ui::NamePrompt</name>
    <message>
        <source>Every reference follows.</source>
        <translation>Alle Verweise werden angepasst.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::NewDialog</name>
    <message>
        <source>New Blueprint</source>
        <translation>Neuer Blueprint</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner auswählen</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>New blueprint</source>
        <translation>Neuer Blueprint</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>&amp;Speicherort</translation>
    </message>
    <message>
        <source>Give it a name that a folder can have.</source>
        <translation>Wählen Sie einen Namen, der auch für einen Ordner gültig ist.</translation>
    </message>
    <message>
        <source>Cloudify</source>
        <translation>Cloudify</translation>
    </message>
    <message>
        <source>Dell (%1)</source>
        <translation>Dell (%1)</translation>
    </message>
    <message>
        <source>NativeEdge (%1)</source>
        <translation>NativeEdge (%1)</translation>
    </message>
    <message>
        <source>&amp;Dialect</source>
        <translation>&amp;Dialekt</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OpenDeployment</name>
    <message>
        <source>No deployment is open.</source>
        <translation>Kein Deployment ist geöffnet.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OutageBanner</name>
    <message>
        <source>%1 Last heard %2.</source>
        <translation>%1 Letzter Kontakt %2.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Outline</name>
    <message>
        <source>Search the outline</source>
        <translation>Gliederung durchsuchen</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OutlineModel</name>
    <message>
        <source>Built in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Capabilities</source>
        <translation>Capabilities</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::OverviewPage</name>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 laufend</translation>
    </message>
    <message>
        <source>%1 to look at</source>
        <translation>%1 zu prüfen</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Nothing has run yet</source>
        <translation>Noch nichts ausgeführt</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n instances started</source>
        <translation>
            <numerusform>%1 von %n Instanz gestartet</numerusform>
            <numerusform>%1 von %n Instanzen gestartet</numerusform>
        </translation>
    </message>
    <message>
        <source>Component %1</source>
        <translation>Component %1</translation>
    </message>
    <message>
        <source>Component %1 of %2</source>
        <translation>Component %1 von %2</translation>
    </message>
    <message>
        <source>Service of %1</source>
        <translation>Dienst von %1</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>Verwendet %1</translation>
    </message>
    <message>
        <source>Used by %1</source>
        <translation>Verwendet von %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PageView</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Palette</name>
    <message>
        <source>Search types</source>
        <translation>Typen suchen</translation>
    </message>
    <message>
        <source>No type matches.</source>
        <translation>Kein Typ passt.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PaletteModel</name>
    <message>
        <source>In the library</source>
        <translation>In der Bibliothek</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>not imported</source>
        <translation>nicht importiert</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PaletteView</name>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Panel</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Put %1 Back in the Window</source>
        <translation>%1 ins Fenster zurückholen</translation>
    </message>
    <message>
        <source>Fold or Unfold %1</source>
        <translation>%1 ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Picker</name>
    <message>
        <source>There is nothing to choose from yet.</source>
        <translation>Es steht noch nichts zur Auswahl.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PlanPanel</name>
    <message>
        <source>Terraform&apos;s plan</source>
        <translation>Terraform-Plan</translation>
    </message>
    <message>
        <source>Make a Plan</source>
        <translation>Plan erstellen</translation>
    </message>
    <message>
        <source>Apply This Plan</source>
        <translation>Diesen Plan anwenden</translation>
    </message>
    <message>
        <source>Make a plan to see what Terraform would change.</source>
        <translation>Erstellen Sie einen Plan, um zu sehen, was Terraform ändern würde.</translation>
    </message>
    <message>
        <source>Reads each module&apos;s source again, and changes nothing.</source>
        <translation>Liest die Quelle jedes Moduls neu und ändert nichts.</translation>
    </message>
    <message>
        <source>To apply this plan, run reload_terraform_template with the same parameters.</source>
        <translation>Um diesen Plan anzuwenden, führen Sie reload_terraform_template mit denselben Parametern aus.</translation>
    </message>
    <message>
        <source>Nothing of this has been applied yet.</source>
        <translation>Davon wurde noch nichts angewendet.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PreflightList</name>
    <message>
        <source>These need a value: %1.</source>
        <translation>Diese brauchen einen Wert: %1.</translation>
    </message>
    <message>
        <source>Check Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Pre-flight</source>
        <translation>Vorabprüfung</translation>
    </message>
    <message>
        <source>Force it</source>
        <translation>Erzwingen</translation>
    </message>
    <message>
        <source>The cloud has moved</source>
        <translation>Die Cloud ist umgezogen</translation>
    </message>
    <message>
        <source>Look for this deployment&apos;s resources where the login leads now</source>
        <translation>Die Ressourcen dieses Deployments dort suchen, wohin die Anmeldung jetzt führt</translation>
    </message>
    <message>
        <source>Missing secret: %1</source>
        <translation>Fehlendes Secret: %1</translation>
    </message>
    <message>
        <source>What you type here will be kept on: %1. A rehearsal needs no secrets.</source>
        <translation>Was Sie hier eingeben, wird gespeichert auf: %1. Ein Probelauf braucht keine Secrets.</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Weniger anzeigen</translation>
    </message>
    <message>
        <source>Show %1 More</source>
        <translation>%1 weitere anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n blockers</source>
        <translation>
            <numerusform>%n Hindernis</numerusform>
            <numerusform>%n Hindernisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>Nichts steht im Weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Missing code: %1</source>
        <translation>Code fehlt: %1</translation>
    </message>
    <message>
        <source>A rehearsal needs no plugin&apos;s code.</source>
        <translation>Ein Probelauf braucht keinen Plugin-Code.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>No problems. The blueprint is valid.</source>
        <translation>Keine Probleme. Der Blueprint ist gültig.</translation>
    </message>
    <message>
        <source>Reading the blueprint and its imports…</source>
        <translation>Blueprint und Importe werden gelesen…</translation>
    </message>
    <message>
        <source>Show in the source</source>
        <translation>Im Quelltext anzeigen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Gehe zu %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ProfileDialog</name>
    <message>
        <source>Connect to a Cloudify Manager</source>
        <translation>Mit einem Cloudify Manager verbinden</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Empty to use a token</source>
        <translation>Leer lassen, um ein Token zu verwenden</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Passwort oder Token</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA-Zertifikat</translation>
    </message>
    <message>
        <source>Empty to trust the system&apos;s authorities</source>
        <translation>Leer lassen, um den CAs des Systems zu vertrauen</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt)</source>
        <translation>Zertifikate (*.pem *.crt)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Import a cfy profile</source>
        <translation>cfy-Profil importieren</translation>
    </message>
    <message>
        <source>There is already a profile called %1. Choose another name.</source>
        <translation>Es gibt bereits ein Profil namens %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Type the password, or a token.</source>
        <translation>Geben Sie das Passwort oder ein Token ein.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindung wird hergestellt</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>Im Schlüsselbund gespeichert</translation>
    </message>
    <message>
        <source>By default, the manager&apos;s host name</source>
        <translation>Standardmäßig der Hostname des Managers</translation>
    </message>
    <message>
        <source>&amp;Keep the password or token in the keyring</source>
        <translation>Passwort oder Token im &amp;Schlüsselbund speichern</translation>
    </message>
</context>
<context>
    <name>cyano::ui::PropertyDialog</name>
    <message>
        <source>A Runtime Property of %1</source>
        <translation>Laufzeiteigenschaft von %1</translation>
    </message>
    <message>
        <source>The change is logged.</source>
        <translation>Die Änderung wird protokolliert.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value, as YAML</source>
        <translation>Wert, als YAML</translation>
    </message>
    <message>
        <source>A runtime property needs a name.</source>
        <translation>Eine Laufzeiteigenschaft braucht einen Namen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Recovery</name>
    <message>
        <source>%1 cannot be written to.</source>
        <translation>In %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>Ungespeicherte Änderungen gingen bei einem Absturz verloren. %1</translation>
    </message>
    <message>
        <source>The unsaved edits in %1 need a newer version of Cyanotype.</source>
        <translation>Die ungespeicherten Änderungen in %1 erfordern eine neuere Version von Cyanotype.</translation>
    </message>
    <message>
        <source>The unsaved edits in %1 cannot be read.</source>
        <translation>Die ungespeicherten Änderungen in %1 können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Older unsaved edits to %1 remain in %2.</source>
        <translation>Ältere ungespeicherte Änderungen an %1 bleiben in %2 erhalten.</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>Änderungen wiederherstellen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Remedies</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Get It…</source>
        <translation>Beschaffen…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RemovedDialog</name>
    <message>
        <source>No deployment has been removed lately. The log and the work folder of one that is stay here for 30 days.</source>
        <translation>In letzter Zeit wurde kein Deployment entfernt. Protokoll und Arbeitsordner eines entfernten bleiben 30 Tage hier.</translation>
    </message>
    <message>
        <source>What may remain</source>
        <translation>Was übrig sein kann</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Removed Deployments</source>
        <translation>Entfernte Deployments</translation>
    </message>
    <message>
        <source>Open Work Folder</source>
        <translation>Arbeitsordner öffnen</translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>Entfernt %1</translation>
    </message>
    <message>
        <source>Removed %1, with leftovers</source>
        <translation>Entfernt %1, mit Überresten</translation>
    </message>
    <message>
        <source>Purge %1?</source>
        <translation>%1 endgültig löschen?</translation>
    </message>
    <message>
        <source>Its log and its work folder are deleted for good.</source>
        <translation>Sein Protokoll und sein Arbeitsordner werden endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Its log, its work folder and the only record of what it left behind are deleted for good.</source>
        <translation>Sein Protokoll, sein Arbeitsordner und die einzige Aufzeichnung seiner Überreste werden endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Show Earlier Lines</source>
        <translation>Frühere Zeilen anzeigen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ReplayBar</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Moment of the run</source>
        <translation>Zeitpunkt im Lauf</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Vorheriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Back to Now</source>
        <translation>Zur Gegenwart</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>Abspielen stoppen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RetypeDialog</name>
    <message>
        <source>Search types</source>
        <translation>Typen suchen</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Change the type of %1</source>
        <translation>Typ von %1 ändern</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>No type matches.</source>
        <translation>Kein Typ passt.</translation>
    </message>
    <message>
        <source>With the type %1:</source>
        <translation>Mit dem Typ %1:</translation>
    </message>
    <message>
        <source>Everything that the node has still fits.</source>
        <translation>Alles, was der Knoten hat, passt weiterhin.</translation>
    </message>
    <message>
        <source>The import %1 is added.</source>
        <translation>Der Import %1 wird hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RevisionList</name>
    <message>
        <source>Return to It…</source>
        <translation>Dorthin zurückkehren…</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Blueprint</source>
        <translation>Blueprint</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Compare %1 with %2</source>
        <translation>%1 mit %2 vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, Revision %2</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Reload of %1</source>
        <translation>Neu geladen aus %1</translation>
    </message>
    <message>
        <source>Return to %1</source>
        <translation>Rückkehr zu %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste Revision</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisierung</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RowDetails</name>
    <message>
        <source>Before, after and why</source>
        <translation>Vorher, nachher und warum</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 mehr.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RowWidget</name>
    <message>
        <source>Ways to give this value (Alt+Return)</source>
        <translation>Möglichkeiten, diesen Wert anzugeben (Alt+Eingabe)</translation>
    </message>
    <message>
        <source>Other Functions</source>
        <translation>Weitere Funktionen</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunBar</name>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation>Angehalten vor %1</translation>
    </message>
    <message>
        <source>Paused after %1 failed</source>
        <translation>Angehalten nach Fehler in %1</translation>
    </message>
    <message>
        <source>All deployments</source>
        <translation>Alle Deployments</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunCommands</name>
    <message>
        <source>Run a &amp;Workflow</source>
        <translation>&amp;Workflow ausführen</translation>
    </message>
    <message>
        <source>The run was not cancelled</source>
        <translation>Der Lauf wurde nicht abgebrochen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Start nothing more, and let running operations finish</source>
        <translation>Nichts mehr starten und laufende Operationen zu Ende laufen lassen</translation>
    </message>
    <message>
        <source>&amp;Kill</source>
        <translation>S&amp;ofort beenden</translation>
    </message>
    <message>
        <source>End running operations at once</source>
        <translation>Laufende Operationen sofort beenden</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>Wiedera&amp;ufnehmen</translation>
    </message>
    <message>
        <source>Carry on, without repeating what has finished</source>
        <translation>Weitermachen, ohne Abgeschlossenes zu wiederholen</translation>
    </message>
    <message>
        <source>Nothing was started</source>
        <translation>Es wurde nichts gestartet</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>Ins&amp;tallieren</translation>
    </message>
    <message>
        <source>Create and start every instance</source>
        <translation>Jede Instanz erstellen und starten</translation>
    </message>
    <message>
        <source>U&amp;ninstall</source>
        <translation>Dei&amp;nstallieren</translation>
    </message>
    <message>
        <source>See what would be removed, and then remove it</source>
        <translation>Ansehen, was entfernt würde, und es dann entfernen</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Wieder&amp;gabe</translation>
    </message>
    <message>
        <source>Go back through the last run</source>
        <translation>Den letzten Lauf noch einmal durchgehen</translation>
    </message>
    <message>
        <source>&amp;End Rehearsal</source>
        <translation>&amp;Probelauf beenden</translation>
    </message>
    <message>
        <source>Forget it; nothing real has changed</source>
        <translation>Den Probelauf verwerfen; nichts Echtes wurde geändert</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>%1 wurde nicht entfernt</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>Stop before the next operation (F7)</source>
        <translation>Vor der nächsten Operation anhalten (F7)</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Go on to the next breakpoint (F8)</source>
        <translation>Bis zum nächsten Haltepunkt fortsetzen (F8)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Run one operation, and pause again (F10)</source>
        <translation>Eine Operation ausführen und wieder anhalten (F10)</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Haltepunkt u&amp;mschalten</translation>
    </message>
    <message>
        <source>Pause before each operation of the selected node or relationship</source>
        <translation>Vor jeder Operation des ausgewählten Knotens oder der ausgewählten Beziehung anhalten</translation>
    </message>
    <message>
        <source>Pause on &amp;Failure</source>
        <translation>Bei Feh&amp;ler anhalten</translation>
    </message>
    <message>
        <source>Stop where an operation fails, to retry or skip it</source>
        <translation>Anhalten, wenn eine Operation fehlschlägt, um sie zu wiederholen oder zu überspringen</translation>
    </message>
    <message>
        <source>This is a replay.</source>
        <translation>Dies ist eine Wiedergabe.</translation>
    </message>
    <message>
        <source>%1 is still running.</source>
        <translation>%1 läuft noch.</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>S&amp;kalieren…</translation>
    </message>
    <message>
        <source>&amp;Heal…</source>
        <translation>&amp;Reparieren…</translation>
    </message>
    <message>
        <source>Scale This One &amp;In…</source>
        <translation>Diese Instanz a&amp;bbauen…</translation>
    </message>
    <message>
        <source>Run an &amp;Operation</source>
        <translation>&amp;Operation ausführen</translation>
    </message>
    <message>
        <source>%1 implements none.</source>
        <translation>%1 implementiert keine.</translation>
    </message>
    <message>
        <source>&amp;Break Before</source>
        <translation>&amp;Vorher anhalten</translation>
    </message>
    <message>
        <source>Make &amp;Fail</source>
        <translation>Fehls&amp;chlagen lassen</translation>
    </message>
    <message>
        <source>The blueprint has no workflow named %1.</source>
        <translation>Der Blueprint hat keinen Workflow namens %1.</translation>
    </message>
    <message>
        <source>The manager forgets it. Only what it may have left behind is kept, under Removed Deployments.</source>
        <translation>Der Manager vergisst es. Nur was es hinterlassen haben könnte, bleibt unter „Entfernte Deployments“ erhalten.</translation>
    </message>
    <message>
        <source>Take it off the list; its log and work folder stay for at least 30 days</source>
        <translation>Aus der Liste nehmen; Protokoll und Arbeitsordner bleiben mindestens 30 Tage</translation>
    </message>
    <message>
        <source>Its log and work folder stay under Removed Deployments for 30 days. If it may have left something behind, they stay until you purge it. The blueprint is not touched.</source>
        <translation>Protokoll und Arbeitsordner bleiben 30 Tage unter „Entfernte Deployments“. Hat es möglicherweise etwas zurückgelassen, bleiben sie, bis Sie es endgültig löschen. Der Blueprint bleibt unberührt.</translation>
    </message>
    <message>
        <source>Other deployments depend on %1</source>
        <translation>Andere Deployments hängen von %1 ab</translation>
    </message>
    <message>
        <source>It is used by %1, which may stop working without it.</source>
        <translation>Es wird von %1 verwendet, was ohne es möglicherweise nicht mehr funktioniert.</translation>
    </message>
    <message>
        <source>Remove Anyway</source>
        <translation>Trotzdem entfernen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::RunNotice</name>
    <message>
        <source>This is a rehearsal. No script runs, no cloud is touched, and nothing of it is kept.</source>
        <translation>Dies ist ein Probelauf. Kein Skript läuft, keine Cloud wird angesprochen, und nichts davon wird gespeichert.</translation>
    </message>
    <message>
        <source>The blueprint on disk has changed. This is the picture of what was deployed.</source>
        <translation>Der Blueprint auf dem Datenträger wurde geändert. Dieses Bild zeigt den bereitgestellten Stand.</translation>
    </message>
    <message>
        <source>Open the Blueprint</source>
        <translation>Blueprint öffnen</translation>
    </message>
    <message>
        <source>The process that ran %1 has died. Resume carries on from where it stopped.</source>
        <translation>Der Prozess, der %1 ausführte, wurde unerwartet beendet. „Wiederaufnehmen“ macht an derselben Stelle weiter.</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Ursache anzeigen</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>Aktualisieren…</translation>
    </message>
    <message>
        <source>Edit the script</source>
        <translation>Das Skript bearbeiten</translation>
    </message>
    <message>
        <source>The process that ran %1 has died.</source>
        <translation>Der Prozess, der %1 ausgeführt hat, ist abgestürzt.</translation>
    </message>
    <message>
        <source>The module is repaired. Resume the run, or start it again.</source>
        <translation>Das Modul ist repariert. Nehmen Sie den Lauf wieder auf, oder starten Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Adopt That State…</source>
        <translation>State übernehmen…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SecretsPanel</name>
    <message>
        <source>Add a Secret</source>
        <translation>Secret hinzufügen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Add a secret</source>
        <translation>Secret hinzufügen</translation>
    </message>
    <message>
        <source>Set its value</source>
        <translation>Wert setzen</translation>
    </message>
    <message>
        <source>Remove the secret</source>
        <translation>Secret entfernen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>From the environment</source>
        <translation>Aus der Umgebung</translation>
    </message>
    <message>
        <source>Read by this deployment</source>
        <translation>Von diesem Deployment gelesen</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>There are no secrets yet. A blueprint reads one with get_secret, and its value is hidden in every panel, copy and export.</source>
        <translation>Es gibt noch keine Secrets. Ein Blueprint liest sie mit get_secret, und ihre Werte bleiben in jedem Bereich, jeder Kopie und jedem Export verborgen.</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>%1 wurde nicht entfernt</translation>
    </message>
    <message>
        <source>Remove the secret %1?</source>
        <translation>Das Secret %1 entfernen?</translation>
    </message>
    <message>
        <source>Its value cannot be brought back, and operations that read it will not run.</source>
        <translation>Sein Wert lässt sich nicht wiederherstellen, und Operationen, die es lesen, laufen nicht mehr.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A secret needs a value.</source>
        <translation>Ein Secret braucht einen Wert.</translation>
    </message>
    <message>
        <source>There is already a secret called %1. To replace its value, choose it in the list.</source>
        <translation>Es gibt bereits ein Secret namens %1. Um seinen Wert zu ersetzen, wählen Sie es in der Liste.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SectionPage</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Copy Import</source>
        <translation>Import kopieren</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Adding…</source>
        <translation>Wird hinzugefügt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove %1? Blueprints that import it may stop validating.</source>
        <translation>%1 entfernen? Blueprints mit diesem Import können dadurch ungültig werden.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>%1 entfernt.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
    <message>
        <source>Install Code…</source>
        <translation>Code installieren…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SelectionDetails</name>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Go to This Deployment</source>
        <translation>Zu diesem Deployment gehen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>A new language is used from the next start. German and Chinese are model-translated. Logs and the manual are in English.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Deutsch und Chinesisch sind von einem Modell übersetzt. Logs und Handbuch sind auf Englisch.</translation>
    </message>
    <message>
        <source>&amp;Reset the Window Layout</source>
        <translation>Fensteranordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Folder for new blueprints</source>
        <translation>&amp;Ordner für neue Blueprints</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner auswählen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SharingQuestion</name>
    <message>
        <source>Only this one</source>
        <translation>Nur hier</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change all %1</source>
        <translation>Alle %1 ändern</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SlipstreamDialog</name>
    <message>
        <source>The source of &apos;%1&apos; is not a folder on this machine, so its files cannot be edited.</source>
        <translation>Die Quelle von „%1“ ist kein Ordner auf diesem Rechner, daher können ihre Dateien nicht bearbeitet werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no aws_instance, google_compute_instance or Azure virtual machine.</source>
        <translation>„%1“ enthält keine aws_instance, google_compute_instance oder virtuelle Azure-Maschine.</translation>
    </message>
    <message>
        <source>Add the Agent to a Machine of %1</source>
        <translation>Agenten zu einer Maschine von %1 hinzufügen</translation>
    </message>
    <message>
        <source>A machine that exists may be replaced.</source>
        <translation>Eine vorhandene Maschine wird möglicherweise ersetzt.</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Add the Agent to a Machine…</source>
        <translation>Agenten zu einer Maschine hinzufügen…</translation>
    </message>
    <message>
        <source>Add the agent to %1</source>
        <translation>Agenten zu %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourceEditor</name>
    <message>
        <source>Source of %1</source>
        <translation>Quelltext von %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourcePanel</name>
    <message>
        <source>The blueprint as it was deployed</source>
        <translation>Der Blueprint, wie er bereitgestellt wurde</translation>
    </message>
    <message>
        <source>Edit in Design</source>
        <translation>Im Entwurf bearbeiten</translation>
    </message>
    <message>
        <source>%1:%2, as deployed</source>
        <translation>%1:%2, wie bereitgestellt</translation>
    </message>
</context>
<context>
    <name>cyano::ui::SourceView</name>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Gehe zur Definition</translation>
    </message>
    <message>
        <source>Quick Fix</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Find in Source</source>
        <translation>Im Quelltext suchen</translation>
    </message>
    <message>
        <source>Replace in Source</source>
        <translation>Im Quelltext ersetzen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Close Source Tab</source>
        <translation>Quelltext-Tab schließen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Integriert</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open the Original</source>
        <translation>Original öffnen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatePage</name>
    <message>
        <source>you</source>
        <translation>Ihnen</translation>
    </message>
    <message>
        <source>an earlier run</source>
        <translation>einem früheren Lauf</translation>
    </message>
    <message>
        <source>an earlier %1</source>
        <translation>einem früheren %1-Lauf</translation>
    </message>
    <message>
        <source>Inputs of the operation</source>
        <translation>Eingaben der Operation</translation>
    </message>
    <message>
        <source>Runtime properties</source>
        <translation>Laufzeiteigenschaften</translation>
    </message>
    <message>
        <source>Add a runtime property</source>
        <translation>Laufzeiteigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Edit the runtime property</source>
        <translation>Laufzeiteigenschaft bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Inputs to %1</source>
        <translation>Eingaben für %1</translation>
    </message>
    <message>
        <source>not known yet</source>
        <translation>noch unbekannt</translation>
    </message>
    <message>
        <source>set by %1 at %2</source>
        <translation>gesetzt von %1, %2</translation>
    </message>
    <message>
        <source>Unknown: only a real run sets them.</source>
        <translation>Unbekannt: Nur ein echter Lauf setzt sie.</translation>
    </message>
    <message>
        <source>No operation has set any.</source>
        <translation>Keine Operation hat welche gesetzt.</translation>
    </message>
    <message>
        <source>Runtime properties can be changed while a run is paused, and after it.</source>
        <translation>Laufzeiteigenschaften lassen sich ändern, während ein Lauf angehalten ist und nach seinem Ende.</translation>
    </message>
    <message>
        <source>a custom workflow</source>
        <translation>ein benutzerdefinierter Workflow</translation>
    </message>
    <message>
        <source>The instance is deleted, and has none now.</source>
        <translation>Die Instanz ist gelöscht und hat keine mehr.</translation>
    </message>
    <message>
        <source>Those that were set have been removed.</source>
        <translation>Die gesetzten wurden entfernt.</translation>
    </message>
    <message>
        <source>To change a runtime property, leave the replay first.</source>
        <translation>Um eine Laufzeiteigenschaft zu ändern, beenden Sie zuerst die Wiedergabe.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::StatusBar</name>
    <message>
        <source>Show the problems</source>
        <translation>Probleme anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Ln %1, Col %2</source>
        <translation>Z. %1, Sp. %2</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Reading the blueprint and its imports…</source>
        <translation>Blueprint und Importe werden gelesen…</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TargetButton</name>
    <message>
        <source>&amp;Target</source>
        <translation>Z&amp;iel</translation>
    </message>
    <message>
        <source>The profiles cannot be used</source>
        <translation>Die Profile können nicht verwendet werden</translation>
    </message>
    <message>
        <source>&amp;Connect to a Manager…</source>
        <translation>Mit Manager &amp;verbinden…</translation>
    </message>
    <message>
        <source>Choose a manager first.</source>
        <translation>Wählen Sie zuerst einen Manager.</translation>
    </message>
    <message>
        <source>&amp;Edit the Profile…</source>
        <translation>Profil &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Forget the Profile…</source>
        <translation>Profil &amp;entfernen…</translation>
    </message>
    <message>
        <source>Forget %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Nothing on the manager changes.</source>
        <translation>Auf dem Manager ändert sich nichts.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Open a Manager&apos;s Blueprint…</source>
        <translation>Blueprint vom Manager ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Upload a Plugin…</source>
        <translation>Plugin &amp;hochladen…</translation>
    </message>
    <message>
        <source>Deployments run on this machine.</source>
        <translation>Deployments laufen auf diesem Rechner.</translation>
    </message>
    <message>
        <source>%1, tenant %2</source>
        <translation>%1, Mandant %2</translation>
    </message>
    <message>
        <source>%1: not connected</source>
        <translation>%1: nicht verbunden</translation>
    </message>
    <message>
        <source>%1: as of %2</source>
        <translation>%1: Stand %2</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>Ziel: %1</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TermPopup</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TextDocument</name>
    <message>
        <source>%1 cannot be changed.</source>
        <translation>%1 kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Texteingabe</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>cyano::ui::TimelinePanel</name>
    <message>
        <source>The operations of a run appear here, each along the time it took.</source>
        <translation>Hier erscheinen die Operationen eines Laufs, jede mit ihrer Dauer auf der Zeitachse.</translation>
    </message>
    <message>
        <source>Show only the critical path</source>
        <translation>Nur den kritischen Pfad anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n tries</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cyano::ui::TopBar</name>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Deploy Another</source>
        <translation>Weiteres bereitstellen</translation>
    </message>
    <message>
        <source>See what would change in %1, and then change it</source>
        <translation>Sehen, was sich in %1 ändern würde, und es dann ändern</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Trail</name>
    <message>
        <source>Back to the Parent</source>
        <translation>Zurück zum übergeordneten Element</translation>
    </message>
</context>
<context>
    <name>cyano::ui::UpdateDialog</name>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message numerus="yes">
        <source>Update and Destroy Resources of %n Instances</source>
        <translation>
            <numerusform>Aktualisieren und Ressourcen von %n Instanz löschen</numerusform>
            <numerusform>Aktualisieren und Ressourcen von %n Instanzen löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Update and Destroy %1</source>
        <translation>Aktualisieren und %1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Update and Destroy %n Instances</source>
        <translation>
            <numerusform>Aktualisieren und %n Instanz löschen</numerusform>
            <numerusform>Aktualisieren und %n Instanzen löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Save the blueprint to see what the update would do.</source>
        <translation>Speichern Sie den Blueprint, um zu sehen, was die Aktualisierung tun würde.</translation>
    </message>
    <message>
        <source>Press Preview to see what the update would do with these inputs.</source>
        <translation>Drücken Sie „Vorschau“, um zu sehen, was die Aktualisierung mit diesen Eingaben tun würde.</translation>
    </message>
    <message>
        <source>Save and Preview</source>
        <translation>Speichern und Vorschau</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Working out what the update would do…</source>
        <translation>Es wird ermittelt, was die Aktualisierung tun würde…</translation>
    </message>
    <message>
        <source>No instance will change.</source>
        <translation>Keine Instanz wird sich ändern.</translation>
    </message>
    <message>
        <source>Nothing is installed, so the update only stores the new revision.</source>
        <translation>Es ist nichts installiert, daher speichert die Aktualisierung nur die neue Revision.</translation>
    </message>
    <message>
        <source>The pre-flight runs with the preview.</source>
        <translation>Die Vorabprüfung läuft zusammen mit der Vorschau.</translation>
    </message>
    <message>
        <source>There is no preview yet. Put right what the pre-flight lists, and press Preview.</source>
        <translation>Es gibt noch keine Vorschau. Beheben Sie, was die Vorabprüfung nennt, und wählen Sie „Vorschau“.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::UpdateOptions</name>
    <message>
        <source>Use other options</source>
        <translation>Weitere Optionen verwenden</translation>
    </message>
    <message>
        <source>In a terminal, this is %1.</source>
        <translation>Im Terminal entspricht das %1.</translation>
    </message>
    <message>
        <source>Install nothing new</source>
        <translation>Nichts Neues installieren</translation>
    </message>
    <message>
        <source>Leave what is removed running</source>
        <translation>Entferntes weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Replace nothing yet</source>
        <translation>Noch nichts ersetzen</translation>
    </message>
    <message>
        <source>Replace, never update in place</source>
        <translation>Ersetzen, nie an Ort und Stelle aktualisieren</translation>
    </message>
    <message>
        <source>Skip the drift check</source>
        <translation>Prüfung auf Abweichungen überspringen</translation>
    </message>
    <message>
        <source>Skip the status check and healing</source>
        <translation>Statusprüfung und Heilung überspringen</translation>
    </message>
    <message>
        <source>Also replace these instances</source>
        <translation>Auch diese Instanzen ersetzen</translation>
    </message>
    <message>
        <source>Ids, with commas between them</source>
        <translation>IDs, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Go on if uninstalling fails</source>
        <translation>Fortfahren, wenn die Deinstallation fehlschlägt</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ValueTree</name>
    <message>
        <source>&amp;Copy Value</source>
        <translation>Wert &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Open Link</source>
        <translation>&amp;Link öffnen</translation>
    </message>
    <message>
        <source>%1 more; copy the whole to see them</source>
        <translation>%1 mehr; zum Ansehen alles kopieren</translation>
    </message>
    <message>
        <source>%1 has just changed</source>
        <translation>%1 wurde gerade geändert</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
</context>
<context>
    <name>cyano::ui::WagonDialog</name>
    <message>
        <source>Upload a Plugin to %1</source>
        <translation>Plugin auf %1 hochladen</translation>
    </message>
    <message>
        <source>Wagon</source>
        <translation>Wagon</translation>
    </message>
    <message>
        <source>Wagons (*.wgn)</source>
        <translation>Wagons (*.wgn)</translation>
    </message>
    <message>
        <source>Plugin&apos;s YAML</source>
        <translation>YAML-Datei des Plugins</translation>
    </message>
    <message>
        <source>By default, plugin.yaml beside the wagon</source>
        <translation>Standardmäßig plugin.yaml neben dem Wagon</translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation>YAML-Dateien (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
</context>
<context>
    <name>cyano::ui::WarningList</name>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>May have been left behind</source>
        <translation>Womöglich zurückgeblieben</translation>
    </message>
    <message>
        <source>Found by the pre-flight</source>
        <translation>Von der Vorabprüfung gefunden</translation>
    </message>
</context>
<context>
    <name>cyano::ui::WorkflowDialog</name>
    <message>
        <source>What it would remove</source>
        <translation>Was entfernt würde</translation>
    </message>
    <message>
        <source>All Parameters</source>
        <translation>Alle Parameter</translation>
    </message>
    <message>
        <source>May be deleted and made again</source>
        <translation>Wird eventuell gelöscht und neu erstellt</translation>
    </message>
    <message>
        <source>Will be stopped and deleted</source>
        <translation>Wird gestoppt und gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>%n instances</source>
        <translation>
            <numerusform>%n Instanz</numerusform>
            <numerusform>%n Instanzen</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom workflow&apos;s own code could change real things, even in a rehearsal.</source>
        <translation>Der eigene Code eines benutzerdefinierten Workflows könnte Echtes verändern, auch in einem Probelauf.</translation>
    </message>
    <message>
        <source>Deployments that go too</source>
        <translation>Deployments, die ebenfalls entfernt werden</translation>
    </message>
    <message>
        <source>External, and so left as it is</source>
        <translation>Extern, bleibt daher unverändert</translation>
    </message>
</context>
<context>
    <name>cyano::ui::Workspace</name>
    <message>
        <source>Typing</source>
        <translation>Texteingabe</translation>
    </message>
    <message>
        <source>%1 has changed since this fix was offered.</source>
        <translation>%1 wurde geändert, seit diese Korrektur angeboten wurde.</translation>
    </message>
</context>
<context>
    <name>cyano::ui::ZoomBar</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
</TS>
