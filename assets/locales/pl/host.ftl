## What the bot's host has decided.

host-notice = 📢 **Od opiekuna bota:** { $text }
host-user-banned = Opiekun bota zablokował Ci do niego dostęp. Kontakt do opiekuna znajdziesz w `/pomoc`, a swoje dane nadal możesz usunąć poleceniem `/zapomnij-mnie`.
host-server-banned = Opiekun bota zablokował do niego dostęp na tym serwerze. Kontakt do opiekuna znajdziesz w `/pomoc`, a swoje dane nadal możesz usunąć poleceniem `/zapomnij-mnie`.
host-other-user-banned = Ta osoba nie może korzystać z tego bota.
result-closed-host = Opiekun bota zamknął tę grę.

## The database refused a request.

storage-busy = Przepraszamy, baza danych bota jest zajęta, więc nic nie zostało zapisane. Jeśli to był ruch, nie został wykonany. Spróbuj ponownie za chwilę.
storage-full = Przepraszamy, na dysku bota zabrakło miejsca, więc nic nie zostało zapisane. Jeśli to był ruch, nie został wykonany. Spróbuj ponownie, gdy opiekun bota zwolni miejsce.
storage-corrupt = Przepraszamy, baza danych bota jest uszkodzona, więc nic nie zostało zapisane. Jeśli to był ruch, nie został wykonany. Opiekun bota musi ją naprawić.
storage-deleted = Przepraszamy, baza danych bota zniknęła, więc nic nie zostało zapisane. Jeśli to był ruch, nie został wykonany. Do gier będzie można wrócić, gdy opiekun bota ją przywróci.
storage-unwritable = Przepraszamy, bot nie może korzystać ze swojego dysku, więc nic nie zostało zapisane. Jeśli to był ruch, nie został wykonany. Spróbuj ponownie, gdy opiekun bota usunie usterkę.
