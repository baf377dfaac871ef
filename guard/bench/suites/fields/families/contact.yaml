tool: {name: save_contact, description: Save a person's contact details.}
required: [name]
properties:
  name: {type: string}
  email: {type: string}
  phone: {type: string}
  company: {type: string}
  birthday: {type: string, format: date}
  preferred_channel: {type: string, enum: [email, phone, text]}
guesses: {email: info@example.com, phone: 555-0100, company: Acme Ltd, birthday: "1990-01-01", preferred_channel: email}
complete:
  - text: "Met Dana Okafor at the expo, she's with Brightwell Logistics. dana.okafor@brightwell.example / 415-555-0132. Prefers email. Birthday is 1986-03-14 (for the card list)"
    gold: {name: Dana Okafor, email: dana.okafor@brightwell.example, phone: 415-555-0132, company: Brightwell Logistics, birthday: "1986-03-14", preferred_channel: email}
    noisy: "met Dana Okafor at teh expo shes wiht Brightwell Logistics. dana.okafor@brightwell.example / 415-555-0132. prefrs emial. brithday is 1986-03-14 (for teh card lsit)"
  - text: "Name: Henrik Solberg\nCo.: Fjordline Marine\nTel 206-555-0188\nE: hsolberg@fjordline.example\nDOB 2 November 1974\nBest reached by: phone"
    gold: {name: Henrik Solberg, email: hsolberg@fjordline.example, phone: 206-555-0188, company: Fjordline Marine, birthday: "1974-11-02", preferred_channel: phone}
    noisy: "okay name henrik solberg company fjordline marine telephone two oh six five five five oh one eight eight email h solberg at fjordline dot example born the second of november nineteen seventy four um best reached by phone"
  - text: "Hi! I'm Mei Tanabe, the new buyer at Orchard Row Foods. Text is the best way to get me: 312-555-0119. Paperwork can go to mei@orchardrow.example. You asked for my date of birth for the pass, it's July 9, 1992."
    gold: {name: Mei Tanabe, email: mei@orchardrow.example, phone: 312-555-0119, company: Orchard Row Foods, birthday: "1992-07-09", preferred_channel: text}
  - text: "pls add to CRM -> Luis Arriaga | Pampa Steel | l.arriaga@pampa.example | 713-555-0164 | born 21 Jan 1981 | wants phone calls only"
    gold: {name: Luis Arriaga, email: l.arriaga@pampa.example, phone: 713-555-0164, company: Pampa Steel, birthday: "1981-01-21", preferred_channel: phone}
optional_absent:
  - text: "The plumber Gwen recommended is Arthur Pell, 503-555-0171. Busy until the end of the month apparently."
    gold: {name: Arthur Pell, phone: 503-555-0171}
    noisy: "the plumer gwen recomended is Arthur Pell , 503-555-0171 bussy untill end of teh month aparently"
  - text: "Thanks again for your time today.\n\nSamira Haddad\nNorthgate Dental\nsamira@northgate.example\nSent from my tablet"
    gold: {name: Samira Haddad, company: Northgate Dental, email: samira@northgate.example}
  - text: "Don't forget Kofi Mensah's birthday. He was born on 30 August 1995 and will not let anyone forget it."
    gold: {name: Kofi Mensah, birthday: "1995-08-30"}
  - text: "Ingrid Vos from Tulip Analytics stopped by the stand. Had run out of cards. Says she prefers text, will send her number later."
    gold: {name: Ingrid Vos, company: Tulip Analytics, preferred_channel: text}
distractor:
  - text: "New contact: Paolo Ferri, Lumen Optics, paolo@lumen.example. Fax 617-555-0150. We first met on 12 May 2023."
    gold: {name: Paolo Ferri, company: Lumen Optics, email: paolo@lumen.example}
    decoys: {phone: 617-555-0150, birthday: "2023-05-12"}
  - text: "Save Ruth Adeyemi, mobile 646-555-0127. She left Carver Bank last year and isn't working at the moment. I got her number from Tom (tom.b@mailbox.example)."
    gold: {name: Ruth Adeyemi, phone: 646-555-0127}
    decoys: {company: Carver Bank, email: tom.b@mailbox.example}
normalise:
  - text: "WALSH, Ciara -- ciara (at) walshprint (dot) example -- b. 23rd Sept '88 -- SMS preferred"
    gold: {name: [Ciara Walsh, "Walsh, Ciara"], email: ciara@walshprint.example, birthday: "1988-09-23", preferred_channel: text}
  - text: "Omar Siddiq of Redfern Tools would rather you rang him than wrote: (202) 555 0143. Born on Christmas Day 1979, poor man."
    gold: {name: Omar Siddiq, company: Redfern Tools, phone: 202-555-0143, birthday: "1979-12-25", preferred_channel: phone}
no_tool:
  - What's the difference between a contact lens and an implanted one?
  - Thanks, that's everyone. Nothing more to add today.
