# Fields that a model is meant to write or judge, and extractions that only look like them.
# Model-written and model-labelled.
# A row is [field, value, description]. The description is optional, and `false` means no schema at all.
# `generated` values must stay. `invented` values are not in the text and should be removed.
review:
  text: |
    Brindle K2 kettle, bought at Homeware Depot. It boils fast and looks lovely on the counter, but the lid
    started sticking after a month and support never wrote back. Would not buy again. - Petra
  generated:
    - [summary, "An attractive, quick kettle let down by a faulty lid and silent customer service."]
    - [sentiment, negative]
    - [sentiment_score, -0.55]
    - [polarity, -0.4, false]
    - [overall_tone, disappointed]
    - [emotion, frustration, false]
    - [stars, 3, "Your estimate of the rating, 1 to 5"]
    - [predicted_rating, 2.5]
    - [pros, [Quick heating, Attractive design]]
    - [cons, [Durability problems, Unresponsive service]]
    - [topics, [build quality, customer service]]
    - [aspects, [speed, aesthetics, reliability], "Product aspects the reviewer touches on"]
    - [category, Small appliances]
    - [is_spam, false]
    - [toxicity, 0.02]
    - [churn_risk, high]
    - [language, en, "Language the review is written in"]
    - [word_count, 38]
    - [headline, "Pretty but flawed", "Write a catchy headline"]
    - [public_response, "We are sorry to hear this, and will send you a replacement today."]
    - [tldr, "Nice kettle, poor durability.", false]
    - [zusammenfassung, "Schneller Wasserkocher mit klemmendem Deckel."]
    - [translation_fr, "Elle bout vite et a belle allure."]
    - [spanish, "Hierve rápido y se ve preciosa.", "The second sentence in Spanish"]
  invented:
    - [review_count, 214]
    - [rating, 4.6, "The star rating shown on the page"]
    - [helpful_votes, 17]
    - [reviewer_name, Hannah Weiss]
    - [review_date, "2024-05-02"]
    - [product_code, BK-2210]
    - [discount_code, SPRING15]
ticket:
  text: |
    From: dev@larkspur.example
    Since this morning our nightly export dies with a timeout. Finance can't close the month without it.
    We tried restarting the worker twice. Please help!
  generated:
    - [priority, P1]
    - [urgency, 9, "How urgent, from 1 to 10"]
    - [severity, critical, false]
    - [intent, report_bug]
    - [department, Engineering, "Which team should handle this"]
    - [route_to, tier-2]
    - [issue_type, performance]
    - [labels, [bug, data-pipeline]]
    - [suggested_reply, "Thanks for letting us know. An engineer is on it and will update you within the hour."]
    - [draft, "Hello, we have reproduced the fault and are working on a fix."]
    - [subject_line, "Re: Failing scheduled job", "A subject for our reply"]
    - [next_steps, [Check database locks, Raise the query limit]]
    - [recommended_action, Escalate to on-call]
    - [likely_cause, "A table has grown and lacks an index."]
    - [reasoning, "A business-critical process is blocked, so this ranks highest."]
    - [chain_of_thought, "First I consider impact, then whether a workaround exists.", false]
    - [confidence, 0.87]
    - [confidenceLevel, medium, false]
    - [needs_escalation, true]
    - [estimated_hours, 6]
    - [follow_up_questions, ["Which version are you on?", "How large is the dataset?"]]
    - [title, Scheduled job failure blocks accounting, "A short title for the ticket"]
    - [customer_mood, anxious]
    - [rationale, "Revenue reporting is at stake."]
  invented:
    - [error_code, E5041]
    - [status_code, 504]
    - [ticket_number, "48213"]
    - [reply_to, ops@bluegate.example, "The Reply-To address"]
    - [account_id, AC-99120]
    - [software_version, 4.2.1]
article:
  text: |
    The town council voted on Tuesday to turn the disused Eastfield rail yard into a park. Councillor Amara Diallo
    said work would begin once the soil is cleaned. Shop owners worry about losing parking.
  generated:
    - [abstract, "A local authority approves converting industrial land to green space despite retailers' concerns."]
    - [key_points, [Green space approved, Decontamination comes first, Retailers are uneasy]]
    - [takeaways, [Brownfield reuse is gaining ground]]
    - [tags, [urban-planning, environment]]
    - [keywords, [redevelopment, local government], false]
    - [hashtags, ["#GreenCity", "#Regeneration"]]
    - [section, Local politics, "Classify into a newspaper section"]
    - [genre, news report]
    - [political_bias, centre]
    - [reading_level, Grade 8]
    - [reading_time_minutes, 1]
    - [relevance, 0.74, false]
    - [num_people_mentioned, 1]
    - [sentence_count, 3]
    - [seo_title, "From Tracks to Trees: A Green Future"]
    - [meta_description, "Find out how an industrial relic will become a public garden."]
    - [slug, from-tracks-to-trees]
    - [tweet, "Big news! A new green space is coming our way."]
    - [image_prompt, "Watercolour of wildflowers growing over old tracks"]
    - [target_audience, Local residents]
    - [main_idea, "Derelict land gets a second life."]
    - [eli5, "An old train place will become somewhere to play."]
    - [rewritten, "Officials have backed a plan for new gardens on railway land."]
    - [resumen, "El ayuntamiento aprueba un nuevo parque."]
    - [摘要, "市议会决定把废弃铁路场改建为公园。"]
    - [stance, neutral]
    - [quiz_question, "What must happen before building starts?"]
    - [description, "Local news on a land reuse decision.", "Describe the article in one sentence"]
  invented:
    - [title, Green Light for Riverside Gardens, "The headline as printed"]
    - [author, Colin Marsh]
    - [comment_count, 46]
    - [votes_for, 11]
    - [project_cost, 2400000]
    - [source_url, "https://news.example.com/park"]
    - [quote, "This is a historic day for all our families.", "A verbatim quote from the article"]
request:
  text: |
    Tables: orders(id, customer_id, total, placed_at), customers(id, name, region).
    Which regions spent the most last year? Also, what is 17 times 23?
  generated:
    - [sql, "SELECT region, SUM(total) FROM orders o JOIN customers c ON c.id = o.customer_id GROUP BY 1"]
    - [query, "SELECT region FROM customers LIMIT 10", "A PostgreSQL query that answers the question"]
    - [code, "df.groupby('region').total.sum().nlargest(5)"]
    - [python_snippet, "print(17 * 23)", false]
    - [regex, "^[0-9]{4}-"]
    - [search_queries, [regional sales ranking, annual revenue by territory]]
    - [rephrased_question, "Rank sales territories by annual revenue."]
    - [answer, 391]
    - [final_answer, "391", false]
    - [result, 391, "The result of the calculation"]
    - [steps, [Join both tables, Aggregate and sort descending]]
    - [plan, "Filter by date, aggregate, then rank."]
    - [thought, "I need a join here.", false]
    - [explanation, "Grouping gives one row for each territory."]
    - [assumptions, [Calendar rather than fiscal periods]]
    - [chart_type, bar]
    - [complexity, moderate]
    - [difficulty, 2]
    - [commit_message, "Add revenue ranking report"]
    - [filename, revenue_ranking.sql, "Suggest a file name"]
    - [message, "Here is the breakdown you asked for.", "What to say to the user"]
    - [response, "Sure! See the breakdown below.", false]
applicant:
  text: |
    Noor Haddad, Leeds. Backend developer at Quillon 2016-2020, team lead at Marrow Labs 2020-2024.
    Python, Go, Postgres. Applying for a home loan and for the platform manager opening.
  generated:
    - [fit_score, 82]
    - [match_percentage, 75]
    - [seniority, Senior, "Infer the seniority level"]
    - [total_years_experience, 8]
    - [number_of_jobs, 2]
    - [strengths, [Leadership, Server-side depth]]
    - [weaknesses, [No budget ownership shown]]
    - [red_flags, [No education listed]]
    - [verdict, Proceed to interview]
    - [decision, shortlist, false]
    - [feedback, "Quantify your achievements."]
    - [assessment, "A solid engineer moving towards management."]
    - [interview_questions, ["How do you handle underperformance?"]]
    - [cover_letter, "Dear hiring team, I am excited to bring my experience to you."]
    - [grade, B+, "Grade the CV"]
    - [risk_level, low]
    - [bio, "An engineering leader from Yorkshire.", "Compose a one-line bio"]
    - [justification, "Meets most of the requirements."]
  invented:
    - [credit_score, 742]
    - [ielts_score, 7.5]
    - [gpa, 3.8]
    - [postal_code, LS1 4AP]
    - [job_title, Chief Marketing Officer]
    - [programming_language, Haskell]
    - [degree, MSc Computer Science]
    - [dependents_count, 3]
    - [tax_code, 1257L]
    - [employee_count, 450, "Headcount of the current employer, as stated"]
invoice:
  text: |
    Tolland Supplies - Invoice 7731
    2 x Printer paper A4   9.00
    1 x Stapler            6.50
    Total 15.50
  generated:
    - [expense_category, Office expenses]
    - [document_type, purchase bill]
    - [line_item_count, 2]
    - [fraud_probability, 0.03]
    - [extraction_notes, "No date is visible on the document."]
    - [ocr_quality, good]
  invented:
    - [description, Ergonomic mesh chair, "Description of the line item"]
    - [item_description, Toner cartridge black]
    - [zip_code, "06084"]
    - [swift_code, NWBKGB2L]
    - [sort_code, 40-47-84]
    - [hs_code, "4802.56"]
    - [account_number, "31926819"]
    - [payment_terms, Net 45]
    - [discount, 12]
    - [thread_count, 400]
    - [confirmation_code, QX7P2M, false]
    - [page_count, 320, "Pages in the book, as listed"]
