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
