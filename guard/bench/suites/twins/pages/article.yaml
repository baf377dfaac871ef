fields:
  headline: [string, The headline as printed]
  author: [string, Who wrote the article]
  publisher: [string]
  published_date: [string, "Date of first publication, YYYY-MM-DD"]
  comment_count: [integer]
  author_email: [string]
  editor: [string]
  doi: [string]
pairs:
  fact-checker:
    frame: news.html
    page: |
      <header><a class="logo">Wellbeing Ledger</a> <a>Subscribe</a> <a>Sign in</a></header>
      <article><h1>Does a short nap really help?</h1>
      @@<div class="meta">Written by <a href="/staff/41">Imogen Achebe</a></div>
      <div class="meta">Fact checked by <a href="/staff/12">Rafael Stoltz</a></div>
      <div class="meta">Published Feb. 6, 2024</div>
      <p>Twenty minutes seems to be the sweet spot, according to three small trials.</p>
      <div class="ad">ADVERTISEMENT</div><p>Longer than that and you may wake up groggy.</p></article>
    gold: {headline: "Does a short nap really help?", publisher: Wellbeing Ledger, published_date: "2024-02-06", author: Imogen Achebe}
    decoy: {field: author, value: Rafael Stoltz, text: Rafael Stoltz}
    invented: {comment_count: 34}
  update-date:
    frame: blog.md
    page: |
      The Patient Gardener / Guides

      # How to overwinter dahlias
      *By Tobias Wren* · 6 min read
      @@Posted 18 October 2021
      Last updated 2 November 2024

      Wait for the first frost to blacken the leaves, then lift the tubers with a fork.

      [Share](#) [Pin](#) — 57 comments
    gold: {headline: How to overwinter dahlias, author: Tobias Wren, comment_count: 57, published_date: "2021-10-18"}
    decoy: {field: published_date, value: "2024-11-02", text: 2 November 2024}
    invented: {author_email: tobias@patientgardener.example}
  photographer:
    frame: fr.txt
    page: |
      LE COURRIER DU LITTORAL — Abonnez-vous
      Le vieux phare rouvre ses portes
      Publié le 14 juin 2023 à 07h40
      @@Par Maëlle Kervella
      [image] La lanterne restaurée. Photo : Yann Le Goff

      Après trois ans de travaux, les visiteurs pourront de nouveau gravir les 212 marches.
      La suite est réservée aux abonnés.
    gold: {headline: Le vieux phare rouvre ses portes, publisher: Le Courrier du Littoral, published_date: "2023-06-14", author: Maëlle Kervella}
    decoy: {field: author, value: Yann Le Goff, text: Yann Le Goff}
    invented: {editor: Claire Moreau}
  event-date-in-prose:
    frame: reader.txt
    page: |
      Valley Dispatch | News | Sport | Obituaries

      Bridge repairs to run into next year
      By Dana Kowalczyk (dkowalczyk@dispatch.example)
      @@August 21, 2024, 5:12 p.m.

      Drivers face more months of detours. The span has been shut since a barge struck a pier on
      March 3, 2024, and engineers have since found cracks in two more.
      Most read: County fair results
    gold: {headline: Bridge repairs to run into next year, author: Dana Kowalczyk, author_email: dkowalczyk@dispatch.example, published_date: "2024-08-21"}
    decoy: {field: published_date, value: "2024-03-03", text: "March 3, 2024"}
    invented: {comment_count: 19}
  quoted-expert:
    frame: blog.md
    page: |
      ## Why small banks are merging
      Margin Notes, 9 Jan 2025

      Compliance now costs about the same whatever a lender's size. "Scale is the only answer most
      boards can see," writes Priya Raman, the author of a recent book on community finance.
      Not everyone agrees, and a few holdouts are thriving.

      @@*Owen Fairlie covers banking for us and filed this piece from Omaha.*
      Get this newsletter in your inbox → [Sign up](/join)
    gold: {headline: Why small banks are merging, publisher: Margin Notes, published_date: "2025-01-09", author: Owen Fairlie}
    decoy: {field: author, value: Priya Raman, text: Priya Raman}
    invented: {editor: Susan Blake}
  share-count:
    frame: api.json
    page: |
      {"type": "post", "id": 90417,
       "title": {"rendered": "Ten years of the night market"},
       "byline": "Mei-Ling Sorensen",
       "first_published": "2022-09-30T18:05:00",
       "stats": {
      @@   "comments": 23,
         "shares": 418},
       "excerpt": "<p>It began with six stalls and a borrowed generator&hellip;</p>"}
    gold: {headline: Ten years of the night market, author: Mei-Ling Sorensen, published_date: "2022-09-30", comment_count: 23}
    decoy: {field: comment_count, value: 418, text: "418"}
    invented: {doi: 10.5555/nm.2022.0930}
  reviewer-for-editor:
    frame: news.html
    page: |
      <div class="brand">Clearwater Health Review</div>
      <h1>What to know about iron and tiredness</h1>
      <p class="byline">By Noor Haddad &mdash; September 12, 2023</p>
      <p>Feeling worn out has many causes, and low iron is only one of them. A blood test is the
      way to find out, and supplements taken on a hunch can do harm.</p>
      <div class="credits"><span>Medically reviewed by Alan Prewitt, MD</span>
      @@<span>Edited by Carys Monaghan</span>
      <span>How we vet our sources</span></div>
    gold: {headline: What to know about iron and tiredness, publisher: Clearwater Health Review, author: Noor Haddad, published_date: "2023-09-12", editor: Carys Monaghan}
    decoy: {field: editor, value: Alan Prewitt, text: Alan Prewitt}
    invented: {comment_count: 26}
  correction-date:
    frame: reader.txt
    page: |
      THE NORTHGATE OBSERVER
      Library to open on Sundays after petition
      Felix Adeyemi, civic affairs reporter

      Councillors voted narrowly to fund the extra hours for a trial year. Campaigners, who packed
      the gallery, said that students had nowhere else quiet to work at the weekend.

      This story was corrected on 19 March 2025 to give the right number of signatures.
      @@It first appeared on 14 March 2025.
      Comments (41)
    gold: {headline: Library to open on Sundays after petition, publisher: The Northgate Observer, author: Felix Adeyemi, comment_count: 41, published_date: "2025-03-14"}
    decoy: {field: published_date, value: "2025-03-19", text: 19 March 2025}
    invented: {editor: Helen Marsh}
  tips-address:
    frame: blog.md
    page: |
      # The last video shop in town is doing fine
      Sidestreet Weekly  |  Words: Greta Lindqvist  |  05 Nov 2024

      The carpet has not changed since the nineties and neither has the late fee. What has changed
      is the clientele, half of whom were born after the format died.

      @@You can reach Greta at greta.l@sidestreet.example.
      Trouble with your subscription? Write to members@sidestreet.example and we'll sort it out.
    gold: {headline: The last video shop in town is doing fine, publisher: Sidestreet Weekly, author: Greta Lindqvist, published_date: "2024-11-05", author_email: greta.l@sidestreet.example}
    decoy: {field: author_email, value: members@sidestreet.example, text: members@sidestreet.example}
    invented: {comment_count: 12}
  translator:
    frame: es.txt
    page: |
      Revista Meridiano / Ensayo
      El largo regreso de los castores
      22 de enero de 2024 · 9 comentarios

      Durante siglos se los dio por perdidos en media Europa. Hoy levantan diques a pocos kilómetros de
      las grandes ciudades, y no todos los agricultores lo celebran.

      @@Texto de Annika Rehn
      Traducción de Marcos Villalba
    gold: {headline: El largo regreso de los castores, publisher: Revista Meridiano, published_date: "2024-01-22", comment_count: 9, author: Annika Rehn}
    decoy: {field: author, value: Marcos Villalba, text: Marcos Villalba}
    invented: {editor: Pilar Sanz}
