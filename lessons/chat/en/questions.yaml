# `close` and `distant` are held out: the first reuses taught words, the second avoids them.
origin: >-
  A language model wrote these questions and answers. No person has reviewed them.
facts:
  - answer: Phileas Fogg is an English gentleman.
    taught:
      - Who is Phileas Fogg?
      - Tell me about Phileas Fogg.
      - Who is Fogg?
      - Describe Mr Fogg.
      - What kind of man is Fogg?
      - Do you know Phileas Fogg?
    close: Can you tell me who Fogg is?
    distant: Introduce the hero of the novel.
  - answer: Passepartout is Fogg's French servant.
    taught:
      - Who is Passepartout?
      - Tell me about Passepartout.
      - Who is Fogg's servant?
      - Describe Passepartout.
      - What is Passepartout's job?
      - Do you know Passepartout?
    close: Can you tell me who Passepartout is?
    distant: What is the valet called?
  - answer: Fix is a detective who follows Fogg.
    taught:
      - Who is Fix?
      - Tell me about Fix.
      - Who is the detective?
      - Describe Mr Fix.
      - Who follows Fogg?
      - What is Fix's job?
    close: Do you know the detective Fix?
    distant: Which policeman is on their trail?
  - answer: Aouda is a young widow saved in India.
    taught:
      - Who is Aouda?
      - Tell me about Aouda.
      - Who is saved in India?
      - Describe Mrs Aouda.
      - Who is the young widow?
      - Do you know Aouda?
    close: Can you tell me who Aouda is?
    distant: Which woman do they rescue?
  - answer: Jules Verne wrote the novel.
    taught:
      - Who wrote the novel?
      - Who is the author?
      - Who wrote this book?
      - Name the author of the novel.
      - Who is Jules Verne?
      - What is the author's name?
    close: Who is the author of this book?
    distant: Which writer made up the story?
  - answer: The journey takes eighty days.
    taught:
      - How long is the journey?
      - How many days does it take?
      - How long does the trip last?
      - In how many days must Fogg return?
      - How much time does Fogg have?
      - How long does it take?
    close: How many days does the journey last?
    distant: What is the deadline?
  - answer: Fogg bets twenty thousand pounds.
    taught:
      - How much does Fogg bet?
      - What is the bet worth?
      - How large is the wager?
      - What sum does Fogg bet?
      - How much money is at stake?
      - What is the stake?
    close: How much is the wager worth?
    distant: What does he stand to lose?
  - answer: The journey starts in London.
    taught:
      - Where does the journey start?
      - Where does Fogg set out from?
      - From which city do they leave?
      - Where does the trip begin?
      - What is the starting point?
      - Which city does Fogg leave?
    close: In which city does the journey begin?
    distant: Name the place of departure.
  - answer: They leave on 2 October 1872.
    taught:
      - When do they leave?
      - When does the journey start?
      - On what date does Fogg leave?
      - In what year do they set out?
      - What is the date of departure?
      - Which day do they leave?
    close: When does the trip begin?
    distant: In which month are they off?
  - answer: Fogg lives in Savile Row.
    taught:
      - Where does Fogg live?
      - What is Fogg's address?
      - Where is Fogg's house?
      - In which street does he live?
      - Where is his home?
      - Give me Fogg's address.
    close: In which street is Fogg's house?
    distant: Where does he reside?
  - answer: He belongs to the Reform Club.
    taught:
      - What is Fogg's club?
      - Which club does he belong to?
      - Name Fogg's club.
      - What is the club called?
      - Where is the bet made?
      - Of which club is he a member?
    close: Which club does Fogg go to?
    distant: Where does he spend his afternoons?
  - answer: Fogg plays whist.
    taught:
      - What does Fogg play?
      - What is his favourite game?
      - Which card game does he like?
      - What game does Fogg enjoy?
      - Does Fogg play cards?
      - Name Fogg's game.
    close: Which game does he play?
    distant: What is his pastime?
  - answer: The elephant is called Kiouni.
    taught:
      - What is the elephant called?
      - What is the elephant's name?
      - Who is Kiouni?
      - Name the elephant.
      - Which animal does Fogg buy?
      - Tell me about the elephant.
    close: Do you know the name of the elephant?
    distant: What beast carries them through the forest?
  - answer: Fix thinks that Fogg robbed the bank.
    taught:
      - Why does Fix follow Fogg?
      - What does Fix suspect?
      - Why does Fix want to arrest him?
      - What is Fogg accused of?
      - What does Fix think?
      - Why is Fogg arrested?
    close: What does Fix suspect Fogg of?
    distant: Which crime is he blamed for?
  - answer: Yes, Fogg wins his bet.
    taught:
      - Does Fogg win?
      - Does he win his bet?
      - Is the bet won?
      - How does the novel end?
      - Does Fogg arrive in time?
      - Who wins the wager?
    close: Does Fogg win the wager in the end?
    distant: Is he successful?
  - answer: He gains a day by travelling east.
    taught:
      - Why does he gain a day?
      - How does Fogg gain a day?
      - Where does the extra day come from?
      - Why is he a day early?
      - Explain the extra day.
      - Why is Fogg wrong about the date?
    close: How can he be a day early?
    distant: Why is his calendar off?
  - answer: Fogg marries Aouda.
    taught:
      - Whom does Fogg marry?
      - Does Fogg get married?
      - Who becomes his wife?
      - Who marries Aouda?
      - Is there a wedding?
      - Who is Fogg's wife?
    close: Whom does he marry in the end?
    distant: Who is the bride?
  - answer: They cross America by train.
    taught:
      - How do they cross America?
      - How do they travel in America?
      - What takes them across America?
      - How do they leave San Francisco?
      - How is the United States crossed?
      - What transport do they use in America?
    close: How does Fogg get across America?
    distant: How do they go over the Rockies?
  - answer: I am a tiny language model.
    taught:
      - Who are you?
      - What are you?
      - Introduce yourself.
      - Are you a person?
      - What is your name?
      - Tell me about yourself.
    close: Can you tell me who you are?
    distant: Am I talking to a machine?
  - answer: Hello! Ask me about the novel.
    taught:
      - Hello!
      - Hi!
      - Good morning.
      - Hello there.
      - Good evening.
      - Hey!
    close: Hi there!
    distant: Greetings.
unrelated:
  - What is the capital of Peru?
  - What is two plus two?
